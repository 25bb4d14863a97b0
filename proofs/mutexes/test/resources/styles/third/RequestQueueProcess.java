// Lamport's 1978 algorithm with a priority queue of requests and the latest stamp heard from each peer.
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class RequestQueueProcess implements MutexProcess<RequestQueueProcess.Message>, Clocked {

    public enum Type { REQUEST, ACK, RELEASE }

    public record Message(Type type, long timestamp) {}

    private record Request(long timestamp, int pid) implements Comparable<Request> {
        @Override
        public int compareTo(Request other) {
            if (timestamp != other.timestamp) {
                return Long.compare(timestamp, other.timestamp);
            }
            return Integer.compare(pid, other.pid);
        }
    }

    private final int pid;
    private final PriorityQueue<Request> queue = new PriorityQueue<>();
    private final Map<Integer, Long> lastHeard = new HashMap<>();
    private long clock = 0;
    private Request myRequest = null;

    public RequestQueueProcess(int self, int processes) {
        this.pid = self;
        for (int i = 0; i < processes; i++) {
            if (i != self) {
                lastHeard.put(i, 0L);
            }
        }
    }

    // Rule 1
    @Override
    public void request(Network<Message> network) {
        clock++;
        myRequest = new Request(clock, pid);
        queue.add(myRequest);
        network.broadcast(new Message(Type.REQUEST, clock));
    }

    @Override
    public void receive(int from, Message message, Network<Message> network) {
        clock = Math.max(clock, message.timestamp()) + 1;
        lastHeard.put(from, message.timestamp());

        switch (message.type()) {
            case REQUEST -> { // Rule 2
                queue.add(new Request(message.timestamp(), from));
                network.send(from, new Message(Type.ACK, clock));
            }
            case RELEASE -> queue.removeIf(r -> r.pid() == from); // Rule 4
            case ACK -> { }
        }
    }

    // Rule 5
    @Override
    public boolean mayEnter() {
        if (myRequest == null || !myRequest.equals(queue.peek())) {
            return false;
        }
        for (long t : lastHeard.values()) {
            if (t <= myRequest.timestamp()) {
                return false;
            }
        }
        return true;
    }

    // Rule 3
    @Override
    public void release(Network<Message> network) {
        queue.remove(myRequest);
        myRequest = null;
        clock++;
        network.broadcast(new Message(Type.RELEASE, clock));
    }

    @Override
    public long time() {
        return clock;
    }

    @Override
    public long onAppSend() {
        return ++clock;
    }

    @Override
    public void onAppReceive(long timestamp) {
        clock = Math.max(clock, timestamp) + 1;
    }
}
