// Lamport's queue algorithm written with maps and streams.
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class HwStreamLamport implements MutexProcess<HwStreamLamport.Event>, Clocked {

    enum Kind { ASK, SEEN, DONE }

    record Event(Kind kind, long at) {}

    private final int self;
    private final int processes;
    private final Map<Integer, Long> pending = new HashMap<>();
    private final Map<Integer, Long> latest = new HashMap<>();
    private long time;

    public HwStreamLamport(int self, int processes) {
        this.self = self;
        this.processes = processes;
    }

    private Event next(Kind kind) {
        return new Event(kind, ++time);
    }

    private IntStream others() {
        return IntStream.range(0, processes).filter(p -> p != self);
    }

    @Override
    public void request(Network<Event> network) {
        var ask = next(Kind.ASK);
        pending.put(self, ask.at());
        network.broadcast(ask);
    }

    @Override
    public void receive(int from, Event event, Network<Event> network) {
        onAppReceive(event.at()); // same clock rule
        latest.merge(from, event.at(), Math::max);

        if (event.kind() == Kind.ASK) {
            pending.put(from, event.at());
            network.send(from, next(Kind.SEEN));
        } else if (event.kind() == Kind.DONE) {
            pending.remove(from);
        }
    }

    @Override
    public boolean mayEnter() {
        Comparator<Map.Entry<Integer, Long>> totalOrder =
                Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey);
        int head = pending.entrySet().stream()
                .min(totalOrder)
                .map(Map.Entry::getKey)
                .orElse(-1);
        return head == self
                && others().allMatch(p -> latest.getOrDefault(p, 0L) > pending.get(self));
    }

    @Override
    public void release(Network<Event> network) {
        pending.remove(self);
        network.broadcast(next(Kind.DONE));
    }

    @Override public long time() { return time; }

    @Override public long onAppSend() { return ++time; }

    @Override public void onAppReceive(long timestamp) { time = 1 + Math.max(time, timestamp); }
}
