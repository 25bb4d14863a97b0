// Ricart-Agrawala with the Carvalho-Roucairol optimisation: a permit is kept until its peer asks for it back.
import java.util.ArrayList;
import java.util.List;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Promises;

// II is not kept: whoever still has every permit re-enters without asking anybody.
@Promises({"clock", "I", "III"})
public class LazyPermitMutex implements MutexProcess<LazyPermitMutex.Letter>, Clocked {

    enum Kind { ASK, PERMIT }

    /** sentAt is for the clock; priority is the stamp of the request (ASK only). */
    record Letter(Kind kind, long sentAt, long priority) {}

    private static final class Neighbour {
        final int id;
        boolean havePermit;
        boolean owed;

        Neighbour(int id, boolean havePermit) {
            this.id = id;
            this.havePermit = havePermit;
        }
    }

    private final int self;
    private final List<Neighbour> neighbours = new ArrayList<>();
    private long clock;
    private long priority;
    private boolean hungry;
    private boolean inside;

    public LazyPermitMutex(int self, int processes) {
        this.self = self;
        for (int i = 0; i < processes; i++) {
            // one permit per pair, and the lower id starts with it
            if (i != self) neighbours.add(new Neighbour(i, self < i));
        }
    }

    private Neighbour find(int id) {
        return neighbours.stream().filter(nb -> nb.id == id).findFirst().orElseThrow();
    }

    private void ask(Neighbour nb, Network<Letter> net) {
        net.send(nb.id, new Letter(Kind.ASK, clock, priority));
    }

    private void handOver(Neighbour nb, Network<Letter> net) {
        nb.havePermit = false;
        nb.owed = false;
        net.send(nb.id, new Letter(Kind.PERMIT, clock, 0));
    }

    @Override
    public void request(Network<Letter> net) {
        hungry = true;
        priority = ++clock;
        for (Neighbour nb : neighbours) {
            if (!nb.havePermit) ask(nb, net);
        }
    }

    @Override
    public void receive(int from, Letter letter, Network<Letter> net) {
        clock = Math.max(clock, letter.sentAt()) + 1;
        Neighbour nb = find(from);

        if (letter.kind() == Kind.PERMIT) {
            nb.havePermit = true;
            return;
        }

        boolean mineIsOlder = priority < letter.priority() || (priority == letter.priority() && self < from);
        if (inside || (hungry && mineIsOlder)) {
            nb.owed = true;
        } else {
            handOver(nb, net);
            if (hungry) ask(nb, net); // we still need it afterwards
        }
    }

    @Override
    public boolean mayEnter() {
        return neighbours.stream().allMatch(nb -> nb.havePermit);
    }

    @Override
    public void onEnter(Network<Letter> net) {
        hungry = false;
        inside = true;
    }

    @Override
    public void release(Network<Letter> net) {
        inside = false;
        clock++;
        for (Neighbour nb : neighbours) {
            if (nb.owed) handOver(nb, net);
        }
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
