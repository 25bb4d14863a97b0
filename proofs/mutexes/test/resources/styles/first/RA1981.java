// Ricart-Agrawala following the pseudocode of the 1981 paper (sequence numbers, no Lamport clock).
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Promises;

// Not II: application messages carry no sequence number.
@Promises({"I", "III"})
public class RA1981 implements MutexProcess<RA1981.Packet> {

    public static final class Packet {
        final boolean isRequest;
        final int seq; // unused in a reply

        Packet(boolean isRequest, int seq) {
            this.isRequest = isRequest;
            this.seq = seq;
        }
    }

    private final int me;
    private final int n;

    private int our_sequence_number = 0;
    private int highest_sequence_number = 0;
    private int outstanding_reply_count = 0;
    private boolean requesting_critical_section = false;
    private final boolean[] reply_deferred;

    public RA1981(int self, int processes) {
        me = self;
        n = processes;
        reply_deferred = new boolean[n];
    }

    @Override
    public void request(Network<Packet> network) {
        requesting_critical_section = true;
        our_sequence_number = highest_sequence_number + 1;
        outstanding_reply_count = n - 1;
        for (int j = 0; j < n; j++) {
            if (j != me) {
                network.send(j, new Packet(true, our_sequence_number));
            }
        }
    }

    @Override
    public void receive(int j, Packet p, Network<Packet> network) {
        if (!p.isRequest) {
            assert outstanding_reply_count > 0 : "reply that nobody asked for";
            outstanding_reply_count -= 1;
            return;
        }

        int k = p.seq;
        highest_sequence_number = Math.max(highest_sequence_number, k);
        boolean defer_it = requesting_critical_section
                && (k > our_sequence_number || (k == our_sequence_number && j > me));
        if (defer_it) {
            reply_deferred[j] = true;
        } else {
            network.send(j, new Packet(false, 0));
        }
    }

    @Override
    public boolean mayEnter() {
        return outstanding_reply_count == 0;
    }

    @Override
    public void release(Network<Packet> network) {
        requesting_critical_section = false;
        for (int j = 0; j < n; j++) {
            if (reply_deferred[j]) {
                reply_deferred[j] = false;
                network.send(j, new Packet(false, 0));
            }
        }
    }
}
