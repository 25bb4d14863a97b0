// Ricart-Agrawala with one Peer object per other process; a grant names the request that it answers.
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class PeerMutex implements MutexProcess<PeerMutex.Envelope>, Clocked {

    public enum Op { REQUEST, GRANT }

    public static class Envelope {
        private final Op op;
        private final long stamp;
        private Long inReplyTo;

        private Envelope(Op op, long stamp) {
            this.op = op;
            this.stamp = stamp;
        }

        static Envelope request(long stamp) {
            return new Envelope(Op.REQUEST, stamp);
        }

        static Envelope grant(long stamp, long inReplyTo) {
            Envelope e = new Envelope(Op.GRANT, stamp);
            e.inReplyTo = inReplyTo;
            return e;
        }
    }

    /** What we know about one other process. */
    private static class Peer {
        final int id;
        boolean granted;
        Long unanswered; // stamp of its request, null if we owe it nothing

        Peer(int id) {
            this.id = id;
        }
    }

    private final int _id;
    private final Map<Integer, Peer> _peers = new LinkedHashMap<>();
    private long _clock = 0L;
    private Long _requestStamp = null;
    private boolean _holding = false;

    public PeerMutex(int self, int processes) {
        _id = self;
        for (int i = 0; i < processes; ++i) {
            if (i == self) continue;
            _peers.put(i, new Peer(i));
        }
    }

    @Override
    public void request(Network<Envelope> network) {
        _requestStamp = nextStamp();
        for (Peer peer : _peers.values()) {
            peer.granted = false;
            network.send(peer.id, Envelope.request(_requestStamp));
        }
    }

    @Override
    public void receive(int from, Envelope envelope, Network<Envelope> network) {
        Peer peer = Objects.requireNonNull(_peers.get(from), "unknown sender");
        sync(envelope.stamp);

        switch (envelope.op) {
            case REQUEST:
                peer.unanswered = envelope.stamp;
                answerWhoeverWeCan(network);
                break;
            case GRANT:
                if (Objects.equals(envelope.inReplyTo, _requestStamp)) {
                    peer.granted = true;
                } else {
                    System.err.println("WARN: ignoring stale grant from " + from);
                }
                break;
            default:
                throw new AssertionError(envelope.op);
        }
    }

    @Override
    public boolean mayEnter() {
        return _peers.values().stream().noneMatch(peer -> !peer.granted);
    }

    @Override
    public void onEnter(Network<Envelope> network) {
        _holding = true;
    }

    @Override
    public void release(Network<Envelope> network) {
        _holding = false;
        _requestStamp = null;
        nextStamp();
        answerWhoeverWeCan(network);
    }

    private void answerWhoeverWeCan(Network<Envelope> network) {
        for (Peer peer : _peers.values()) {
            if (peer.unanswered != null && !mustWait(peer)) {
                network.send(peer.id, Envelope.grant(_clock, peer.unanswered));
                peer.unanswered = null;
            }
        }
    }

    private boolean mustWait(Peer peer) {
        if (_holding) return true;
        if (_requestStamp == null) return false;
        int cmp = _requestStamp.compareTo(peer.unanswered);
        return (cmp != 0 ? cmp : _id - peer.id) < 0;
    }

    private long nextStamp() {
        return ++_clock;
    }

    private void sync(long stamp) {
        _clock = (stamp > _clock ? stamp : _clock) + 1;
    }

    @Override
    public long time() {
        return _clock;
    }

    @Override
    public long onAppSend() {
        return nextStamp();
    }

    @Override
    public void onAppReceive(long timestamp) {
        sync(timestamp);
    }
}
