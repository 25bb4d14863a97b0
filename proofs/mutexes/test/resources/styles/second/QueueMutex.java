// Lamport's 1978 algorithm with a PriorityQueue of requests and sealed message types.
import java.util.Comparator;
import java.util.PriorityQueue;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class QueueMutex implements MutexProcess<QueueMutex.Message>, Clocked {

    public sealed interface Message permits Request, Ack, Release {
        long timestamp();
    }

    public record Request(long timestamp) implements Message {}

    public record Ack(long timestamp) implements Message {}

    public record Release(long timestamp) implements Message {}

    private record Entry(long timestamp, int pid) {}

    private final int self;
    private final long[] lastHeard;
    private final PriorityQueue<Entry> queue =
            new PriorityQueue<>(Comparator.comparingLong(Entry::timestamp).thenComparingInt(Entry::pid));
    private long clock;
    private Entry mine;

    public QueueMutex(int self, int processes) {
        this.self = self;
        this.lastHeard = new long[processes];
    }

    @Override
    public void request(Network<Message> network) {
        mine = new Entry(++clock, self);
        queue.add(mine);
        network.broadcast(new Request(mine.timestamp()));
    }

    @Override
    public void receive(int from, Message message, Network<Message> network) {
        clock = Math.max(clock, message.timestamp()) + 1;
        lastHeard[from] = message.timestamp();

        if (message instanceof Request r) {
            queue.add(new Entry(r.timestamp(), from));
            network.send(from, new Ack(clock));
        } else if (message instanceof Release) {
            queue.removeIf(e -> e.pid() == from);
        }
    }

    @Override
    public boolean mayEnter() {
        // Rule 5 (i): our request is first
        if (!mine.equals(queue.peek())) {
            return false;
        }
        // Rule 5 (ii): everybody has sent something later
        for (int p = 0; p < lastHeard.length; p++) {
            if (p != self && lastHeard[p] <= mine.timestamp()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void release(Network<Message> network) {
        queue.remove(mine);
        mine = null;
        network.broadcast(new Release(++clock));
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
