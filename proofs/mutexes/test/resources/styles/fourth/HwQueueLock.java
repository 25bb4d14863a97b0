// Lamport's 1978 mutual exclusion algorithm with a priority queue of requests.
import java.util.PriorityQueue;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class HwQueueLock implements MutexProcess<HwQueueLock.Message>, Clocked {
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

    private final int self;
    private final int processes;
    private final PriorityQueue<Request> queue = new PriorityQueue<>();
    private final long[] lastSeen;
    private long clock = 0;
    private Request myRequest = null;

    public HwQueueLock(int self, int processes) {
        this.self = self;
        this.processes = processes;
        this.lastSeen = new long[processes];
    }

    @Override
    public void request(Network<Message> network) {
        clock++;
        myRequest = new Request(clock, self);
        queue.add(myRequest);
        network.broadcast(new Message(Type.REQUEST, clock));
    }

    @Override
    public void receive(int from, Message message, Network<Message> network) {
        clock = Math.max(clock, message.timestamp()) + 1;
        lastSeen[from] = message.timestamp();
        switch (message.type()) {
            case REQUEST -> {
                queue.add(new Request(message.timestamp(), from));
                clock++;
                network.send(from, new Message(Type.ACK, clock));
            }
            case RELEASE -> queue.removeIf(r -> r.pid() == from);
            case ACK -> { } // only the timestamp matters
        }
    }

    @Override
    public boolean mayEnter() {
        // Rule 5 (i): my request is first
        if (myRequest == null || !myRequest.equals(queue.peek())) {
            return false;
        }
        // Rule 5 (ii): everyone has sent me something later
        for (int p = 0; p < processes; p++) {
            if (p != self && lastSeen[p] <= myRequest.timestamp()) {
                return false;
            }
        }
        return true;
    }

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
