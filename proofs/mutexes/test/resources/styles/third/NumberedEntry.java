// Ricart-Agrawala from Ben-Ari's pseudocode: ticket numbers instead of a clock, so no promise about order.
import java.util.BitSet;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Promises;

@Promises({"I", "III"})
public class NumberedEntry implements MutexProcess<NumberedEntry.Note> {
    record Note(boolean isRequest, int number) {}

    private static final Note REPLY = new Note(false, 0);

    private final int myID;
    private final int others;
    private final BitSet deferred = new BitSet();
    private int myNum = 0;
    private int highestNum = 0;
    private int outstanding = 0;
    private boolean requestCS = false;

    public NumberedEntry(int self, int processes) {
        myID = self;
        others = processes - 1;
    }

    @Override
    public void request(Network<Note> network) {
        requestCS = true;
        myNum = ++highestNum;
        outstanding = others;
        network.broadcast(new Note(true, myNum));
    }

    @Override
    public void receive(int source, Note note, Network<Note> network) {
        if (!note.isRequest()) {
            assert outstanding > 0 : "reply that nobody asked for";
            outstanding--;
            return;
        }
        var requestedNum = note.number();
        highestNum = Math.max(highestNum, requestedNum);
        var theyGoFirst = requestedNum < myNum || requestedNum == myNum && source < myID;
        if (!requestCS || theyGoFirst) network.send(source, REPLY);
        else deferred.set(source);
    }

    @Override
    public boolean mayEnter() {
        return outstanding == 0;
    }

    @Override
    public void release(Network<Note> network) {
        requestCS = false;
        for (int p = deferred.nextSetBit(0); p >= 0; p = deferred.nextSetBit(p + 1)) {
            network.send(p, REPLY);
        }
        deferred.clear();
    }
}
