// Object-oriented Lamport mutual exclusion: separate clock and sorted-list classes, and a set of acknowledgements.
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class CriticalSectionManager implements MutexProcess<CriticalSectionManager.Packet>, Clocked {

    /** Base class of everything sent over the network. */
    public abstract static class Packet {
        private final long timestamp;

        protected Packet(long timestamp) {
            this.timestamp = timestamp;
        }

        public long getTimestamp() {
            return timestamp;
        }
    }

    public static class RequestPacket extends Packet {
        public RequestPacket(long timestamp) {
            super(timestamp);
        }
    }

    public static class AckPacket extends Packet {
        public AckPacket(long timestamp) {
            super(timestamp);
        }
    }

    public static class ReleasePacket extends Packet {
        public ReleasePacket(long timestamp) {
            super(timestamp);
        }
    }

    /** A scalar logical clock. */
    static class LogicalClock {
        private long value;

        long tick() {
            value += 1;
            return value;
        }

        void update(long received) {
            value = Math.max(value, received);
            tick();
        }

        long getValue() {
            return value;
        }
    }

    /** One pending request. */
    static class Entry {
        final long timestamp;
        final int owner;

        Entry(long timestamp, int owner) {
            this.timestamp = timestamp;
            this.owner = owner;
        }

        boolean isBefore(Entry other) {
            return timestamp == other.timestamp ? owner < other.owner : timestamp < other.timestamp;
        }
    }

    /** The pending requests, oldest first. */
    static class WaitingList {
        private final List<Entry> entries = new LinkedList<>();

        void insert(Entry entry) {
            int index = 0;
            while (index < entries.size() && entries.get(index).isBefore(entry)) {
                index++;
            }
            entries.add(index, entry);
        }

        void removeOwner(int owner) {
            Iterator<Entry> it = entries.iterator();
            while (it.hasNext()) {
                if (it.next().owner == owner) {
                    it.remove();
                    return;
                }
            }
        }

        boolean isFirst(int owner) {
            return !entries.isEmpty() && entries.get(0).owner == owner;
        }
    }

    private final int processId;
    private final int processCount;
    private final LogicalClock clock = new LogicalClock();
    private final WaitingList waitingList = new WaitingList();
    private final Set<Integer> acknowledgements = new HashSet<>();

    public CriticalSectionManager(int self, int processes) {
        if (self < 0 || self >= processes) {
            throw new IllegalArgumentException("Invalid process id: " + self);
        }
        this.processId = self;
        this.processCount = processes;
    }

    @Override
    public void request(Network<Packet> network) {
        long timestamp = clock.tick();
        acknowledgements.clear();
        waitingList.insert(new Entry(timestamp, processId));
        network.broadcast(new RequestPacket(timestamp));
    }

    @Override
    public void receive(int from, Packet packet, Network<Packet> network) {
        Objects.requireNonNull(packet, "packet");
        clock.update(packet.getTimestamp());
        if (packet instanceof RequestPacket) {
            handleRequest(from, (RequestPacket) packet, network);
        } else if (packet instanceof AckPacket) {
            acknowledgements.add(from);
        } else if (packet instanceof ReleasePacket) {
            waitingList.removeOwner(from);
        } else {
            throw new IllegalStateException("Unexpected packet from " + from);
        }
    }

    private void handleRequest(int from, RequestPacket packet, Network<Packet> network) {
        waitingList.insert(new Entry(packet.getTimestamp(), from));
        network.send(from, new AckPacket(clock.tick()));
    }

    @Override
    public boolean mayEnter() {
        return acknowledgements.size() == processCount - 1 && waitingList.isFirst(processId);
    }

    @Override
    public void release(Network<Packet> network) {
        waitingList.removeOwner(processId);
        network.broadcast(new ReleasePacket(clock.tick()));
    }

    @Override
    public long time() {
        return clock.getValue();
    }

    @Override
    public long onAppSend() {
        return clock.tick();
    }

    @Override
    public void onAppReceive(long timestamp) {
        clock.update(timestamp);
    }
}
