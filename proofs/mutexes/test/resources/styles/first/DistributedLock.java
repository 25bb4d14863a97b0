// Lamport's queue algorithm, object-oriented, with separate clock, queue and message classes.
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;

import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class DistributedLock implements MutexProcess<LockMessage>, Clocked {

    private static final Logger LOGGER = Logger.getLogger(DistributedLock.class.getName());

    private final int processId;
    private final int numberOfProcesses;
    private final LogicalClock clock = new LogicalClock();
    private final RequestQueue requestQueue = new RequestQueue();
    private final Set<Integer> acknowledgedBy = new HashSet<>();

    public DistributedLock(int self, int processes) {
        if (self < 0 || self >= processes) {
            throw new IllegalArgumentException("Invalid process id: " + self);
        }
        this.processId = self;
        this.numberOfProcesses = processes;
    }

    @Override
    public void request(Network<LockMessage> network) {
        long timestamp = clock.tick();
        acknowledgedBy.clear();
        requestQueue.insert(processId, timestamp);
        network.broadcast(new RequestMessage(timestamp));
    }

    @Override
    public void receive(int from, LockMessage message, Network<LockMessage> network) {
        clock.update(message.getTimestamp());
        LOGGER.fine("Process " + processId + " received a message from " + from);

        if (message instanceof RequestMessage) {
            handleRequest(from, (RequestMessage) message, network);
        } else if (message instanceof AckMessage) {
            acknowledgedBy.add(from);
        } else if (message instanceof ReleaseMessage) {
            requestQueue.removeRequestOf(from);
        } else {
            throw new IllegalArgumentException("Unsupported message: " + message);
        }
    }

    private void handleRequest(int from, RequestMessage request, Network<LockMessage> network) {
        requestQueue.insert(from, request.getTimestamp());
        network.send(from, new AckMessage(clock.tick()));
    }

    /** We may enter when everybody has acknowledged and our request is the oldest. */
    @Override
    public boolean mayEnter() {
        return acknowledgedBy.size() == numberOfProcesses - 1 && requestQueue.isHead(processId);
    }

    @Override
    public void release(Network<LockMessage> network) {
        requestQueue.removeRequestOf(processId);
        network.broadcast(new ReleaseMessage(clock.tick()));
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

/** A Lamport clock. */
class LogicalClock {
    private long value;

    long getValue() {
        return value;
    }

    long tick() {
        value++;
        return value;
    }

    void update(long received) {
        value = Math.max(value, received);
        tick();
    }
}

/** Pending requests, kept sorted by (timestamp, process id). */
class RequestQueue {
    private static class Entry {
        private final int processId;
        private final long timestamp;

        Entry(int processId, long timestamp) {
            this.processId = processId;
            this.timestamp = timestamp;
        }

        boolean isBefore(Entry other) {
            return timestamp == other.timestamp ? processId < other.processId : timestamp < other.timestamp;
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    void insert(int processId, long timestamp) {
        Entry entry = new Entry(processId, timestamp);
        int index = 0;
        while (index < entries.size() && entries.get(index).isBefore(entry)) {
            index++;
        }
        entries.add(index, entry);
    }

    void removeRequestOf(int processId) {
        Iterator<Entry> iterator = entries.iterator();
        while (iterator.hasNext()) {
            if (iterator.next().processId == processId) {
                iterator.remove();
                return;
            }
        }
        throw new IllegalStateException("No request of process " + processId + " in the queue");
    }

    boolean isHead(int processId) {
        return !entries.isEmpty() && entries.get(0).processId == processId;
    }
}

abstract class LockMessage {
    private final long timestamp;

    protected LockMessage(long timestamp) {
        this.timestamp = timestamp;
    }

    public long getTimestamp() {
        return timestamp;
    }
}

class RequestMessage extends LockMessage {
    RequestMessage(long timestamp) {
        super(timestamp);
    }
}

class AckMessage extends LockMessage {
    AckMessage(long timestamp) {
        super(timestamp);
    }
}

class ReleaseMessage extends LockMessage {
    ReleaseMessage(long timestamp) {
        super(timestamp);
    }
}
