// Roucairol-Carvalho variant of Ricart-Agrawala: a permission is kept until its owner asks for it back.
import java.util.BitSet;

import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Promises;

// Not II: whoever still has every permission enters again without asking.
@Promises({"clock", "I", "III"})
public class RoucairolCarvalho implements MutexProcess<RoucairolCarvalho.Note>, Clocked {

    public enum Kind { ASK, PERMIT }

    /** clock is the time of sending; priority is the time of the request (ASK only). */
    public record Note(Kind kind, long clock, long priority) {}

    private enum Phase { IDLE, TRYING, CRITICAL }

    private final int self;
    private final BitSet missing = new BitSet(); // whose permission I do not have
    private final BitSet owed = new BitSet();    // who gets mine when I leave
    private Phase phase = Phase.IDLE;
    private long clock;
    private long priority;

    public RoucairolCarvalho(int self, int processes) {
        this.self = self;
        // One permission per pair. It starts at the process with the higher id.
        missing.set(self + 1, processes);
    }

    @Override
    public void request(Network<Note> network) {
        if (phase != Phase.IDLE) {
            throw new IllegalStateException("request while " + phase);
        }
        phase = Phase.TRYING;
        priority = ++clock;
        for (int j = missing.nextSetBit(0); j >= 0; j = missing.nextSetBit(j + 1)) {
            network.send(j, new Note(Kind.ASK, clock, priority));
        }
    }

    @Override
    public void receive(int from, Note note, Network<Note> network) {
        clock = Math.max(clock, note.clock()) + 1;
        if (note.kind() == Kind.PERMIT) {
            missing.clear(from);
            return;
        }

        boolean keep = switch (phase) {
            case IDLE -> false;
            case CRITICAL -> true;
            case TRYING -> priority < note.priority() || priority == note.priority() && self < from;
        };
        if (keep) {
            owed.set(from);
            return;
        }

        boolean hadIt = !missing.get(from);
        giveTo(from, network);
        if (phase == Phase.TRYING && hadIt) {
            // I never asked this one, and now I need it back.
            network.send(from, new Note(Kind.ASK, clock, priority));
        }
    }

    private void giveTo(int j, Network<Note> network) {
        missing.set(j);
        network.send(j, new Note(Kind.PERMIT, clock, 0));
    }

    @Override
    public boolean mayEnter() {
        return missing.isEmpty();
    }

    @Override
    public void onEnter(Network<Note> network) {
        phase = Phase.CRITICAL;
    }

    @Override
    public void release(Network<Note> network) {
        phase = Phase.IDLE;
        clock++;
        owed.stream().forEach(j -> giveTo(j, network));
        owed.clear();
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
