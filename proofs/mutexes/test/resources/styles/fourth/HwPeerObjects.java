// Object-oriented Ricart-Agrawala: a clock object, one object per peer, and messages that dispatch themselves.
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class HwPeerObjects implements MutexProcess<HwPeerObjects.ProtocolMessage>, Clocked {

    /** A scalar logical clock. */
    private static class LogicalClock {
        private long value;

        long getValue() {
            return value;
        }

        long increment() {
            value++;
            return value;
        }

        void update(long received) {
            value = Math.max(value, received);
            increment();
        }
    }

    /** What this process knows about another one. */
    private static class Peer {
        private final int id;
        private boolean permissionGiven;
        private boolean waitingForMe;

        Peer(int id) {
            this.id = id;
        }
    }

    /** Base class of all messages. */
    public abstract static class ProtocolMessage {
        private final long timestamp;

        protected ProtocolMessage(long timestamp) {
            this.timestamp = timestamp;
        }

        public long getTimestamp() {
            return timestamp;
        }

        abstract void deliver(HwPeerObjects target, Peer sender, Network<ProtocolMessage> network);
    }

    public static class RequestMessage extends ProtocolMessage {
        RequestMessage(long timestamp) {
            super(timestamp);
        }

        @Override
        void deliver(HwPeerObjects target, Peer sender, Network<ProtocolMessage> network) {
            target.handleRequest(sender, getTimestamp(), network);
        }
    }

    public static class PermissionMessage extends ProtocolMessage {
        PermissionMessage(long timestamp) {
            super(timestamp);
        }

        @Override
        void deliver(HwPeerObjects target, Peer sender, Network<ProtocolMessage> network) {
            sender.permissionGiven = true;
        }
    }

    private final int processId;
    private final LogicalClock clock = new LogicalClock();
    private final List<Peer> peers = new ArrayList<>();
    /** Null while this process is not interested in the resource. */
    private Long ticket;

    public HwPeerObjects(int self, int processes) {
        if (self < 0 || self >= processes) {
            throw new IllegalArgumentException("Invalid process id: " + self);
        }
        this.processId = self;
        for (int i = 0; i < processes; i++) {
            if (i != self) {
                peers.add(new Peer(i));
            }
        }
    }

    private Peer findPeer(int id) {
        for (Peer peer : peers) {
            if (peer.id == id) {
                return peer;
            }
        }
        throw new IllegalArgumentException("Unknown peer: " + id);
    }

    @Override
    public void request(Network<ProtocolMessage> network) {
        if (ticket != null) {
            throw new IllegalStateException("A request is already in progress");
        }
        ticket = clock.increment();
        for (Peer peer : peers) {
            peer.permissionGiven = false;
            network.send(peer.id, new RequestMessage(ticket));
        }
    }

    @Override
    public void receive(int from, ProtocolMessage message, Network<ProtocolMessage> network) {
        Objects.requireNonNull(message, "message");
        clock.update(message.getTimestamp());
        message.deliver(this, findPeer(from), network);
    }

    private void handleRequest(Peer sender, long theirTicket, Network<ProtocolMessage> network) {
        if (ticket == null || theirTicket < ticket || (theirTicket == ticket && sender.id < processId)) {
            givePermission(sender, network);
        } else {
            sender.waitingForMe = true;
        }
    }

    private void givePermission(Peer peer, Network<ProtocolMessage> network) {
        peer.waitingForMe = false;
        network.send(peer.id, new PermissionMessage(clock.increment()));
    }

    @Override
    public boolean mayEnter() {
        for (Peer peer : peers) {
            if (!peer.permissionGiven) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void release(Network<ProtocolMessage> network) {
        ticket = null;
        clock.increment();
        for (Peer peer : peers) {
            if (peer.waitingForMe) {
                givePermission(peer, network);
            }
        }
    }

    @Override
    public long time() {
        return clock.getValue();
    }

    @Override
    public long onAppSend() {
        return clock.increment();
    }

    @Override
    public void onAppReceive(long timestamp) {
        clock.update(timestamp);
    }
}
