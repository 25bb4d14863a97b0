// Ricart-Agrawala with a shrinking set of awaited OKs and a list of saved requests.
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class HwOkMutex implements MutexProcess<OkMessage>, Clocked {
    private final int node;
    private final int total;
    private long counter = 0L;
    private Optional<OkStamp> mine = Optional.empty();
    private final Set<Integer> awaiting = new TreeSet<>();
    private List<OkStamp> saved = new ArrayList<>();

    public HwOkMutex(int self, int processes) {
        node = self;
        total = processes;
    }

    private OkStamp freshStamp() {
        counter += 1;
        return new OkStamp(counter, node);
    }

    private void catchUp(long other) {
        counter = (other > counter ? other : counter) + 1;
    }

    @Override
    public void request(Network<OkMessage> network) {
        assert awaiting.isEmpty() : "left-over OKs";
        for (int k = 0; k < total; ++k) awaiting.add(k);
        awaiting.remove(node);
        mine = Optional.of(freshStamp());
        network.broadcast(new OkMessage(OkVerb.WANT, mine.get()));
    }

    @Override
    public void receive(int from, OkMessage message, Network<OkMessage> network) {
        final OkStamp theirs = message.stamp();
        catchUp(theirs.time());
        switch (message.verb()) {
            case OK:
                awaiting.remove(from);
                break;
            case WANT:
                if (mine.isPresent() && mine.get().isBefore(theirs)) {
                    saved.add(theirs);
                } else {
                    network.send(from, new OkMessage(OkVerb.OK, freshStamp()));
                }
                break;
        }
    }

    @Override
    public boolean mayEnter() {
        return mine.isPresent() && awaiting.isEmpty();
    }

    @Override
    public void release(Network<OkMessage> network) {
        mine = Optional.empty();
        OkMessage ok = new OkMessage(OkVerb.OK, freshStamp());
        saved.forEach(s -> network.send(s.node(), ok));
        saved = new ArrayList<>();
    }

    @Override
    public long time() {
        return counter;
    }

    @Override
    public long onAppSend() {
        return freshStamp().time();
    }

    @Override
    public void onAppReceive(long timestamp) {
        catchUp(timestamp);
    }
}

enum OkVerb { WANT, OK }

record OkStamp(long time, int node) {
    boolean isBefore(OkStamp that) {
        return time < that.time || time == that.time && node < that.node;
    }
}

record OkMessage(OkVerb verb, OkStamp stamp) {}
