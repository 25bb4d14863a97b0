// Ricart-Agrawala after Ben-Ari's pseudocode: ticket numbers instead of a Lamport clock.
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Promises;

// Tickets do not travel on application messages, so condition II is not kept.
@Promises({"I", "III"})
public class TicketNode implements MutexProcess<TicketNode.Msg> {
    public interface Msg {}

    public record Request(int number) implements Msg {}

    public record Reply() implements Msg {}

    private final int myID, nodes;
    private int myNum, highestNum, outstanding;
    private boolean requestCS;
    private final boolean[] deferred;

    public TicketNode(int self, int processes) {
        myID = self;
        nodes = processes;
        deferred = new boolean[processes];
    }

    @Override
    public void request(Network<Msg> network) {
        requestCS = true;
        myNum = highestNum + 1;
        highestNum = myNum;
        outstanding = nodes - 1;
        network.broadcast(new Request(myNum));
    }

    @Override
    public void receive(int source, Msg msg, Network<Msg> network) {
        if (msg instanceof Reply) {
            assert outstanding > 0 : "too many replies";
            outstanding--;
            return;
        }
        int requestedNum = ((Request) msg).number();
        highestNum = Math.max(highestNum, requestedNum);
        if (!requestCS || lessThan(requestedNum, source, myNum, myID)) {
            network.send(source, new Reply());
        } else {
            deferred[source] = true;
        }
    }

    /** The "<<" of the book. */
    private static boolean lessThan(int num1, int id1, int num2, int id2) {
        return num1 < num2 || (num1 == num2 && id1 < id2);
    }

    @Override
    public boolean mayEnter() {
        return outstanding == 0;
    }

    @Override
    public void release(Network<Msg> network) {
        requestCS = false;
        for (int n = 0; n < nodes; n++) {
            if (deferred[n]) {
                deferred[n] = false;
                network.send(n, new Reply());
            }
        }
    }
}
