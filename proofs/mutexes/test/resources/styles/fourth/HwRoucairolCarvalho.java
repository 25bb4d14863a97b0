// Roucairol-Carvalho variant of Ricart-Agrawala: a permission is kept until its owner asks for it back.
import java.util.BitSet;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Promises;

// No II: a process that still has every permission re-enters ahead of a request on its way to it.
@Promises({"clock", "I", "III"})
public class HwRoucairolCarvalho implements MutexProcess<HwRoucairolCarvalho.Note>, Clocked {

    /** sent is the clock at sending; priority is the request's stamp (unused in a grant). */
    record Note(boolean isRequest, long sent, long priority) {}

    private final int i;
    private final BitSet missing = new BitSet();
    private final BitSet owed = new BitSet();
    private boolean waiting, using;
    private long h, last;

    public HwRoucairolCarvalho(int self, int processes) {
        i = self;
        // of each pair, the lower id starts with the permission
        missing.set(0, self);
    }

    @Override
    public void request(Network<Note> net) {
        waiting = true;
        last = ++h;
        for (int j = missing.nextSetBit(0); j >= 0; j = missing.nextSetBit(j + 1)) {
            net.send(j, new Note(true, h, last));
        }
    }

    @Override
    public void receive(int j, Note note, Network<Note> net) {
        h = Math.max(h, note.sent()) + 1;
        if (!note.isRequest()) {
            missing.clear(j);
            return;
        }
        boolean older = last < note.priority() || (last == note.priority() && i < j);
        if (using || (waiting && older)) {
            owed.set(j);
            return;
        }
        boolean hadIt = !missing.get(j);
        grant(j, net);
        if (waiting && hadIt) {
            // we never asked j, and now we need it back
            net.send(j, new Note(true, h, last));
        }
    }

    private void grant(int j, Network<Note> net) {
        missing.set(j);
        net.send(j, new Note(false, h, 0));
    }

    @Override
    public boolean mayEnter() {
        return missing.isEmpty();
    }

    @Override
    public void onEnter(Network<Note> net) {
        waiting = false;
        using = true;
    }

    @Override
    public void release(Network<Note> net) {
        using = false;
        h++;
        owed.stream().forEach(j -> grant(j, net));
        owed.clear();
    }

    @Override
    public long time() {
        return h;
    }

    @Override
    public long onAppSend() {
        return ++h;
    }

    @Override
    public void onAppReceive(long timestamp) {
        h = Math.max(h, timestamp) + 1;
    }
}
