// Ricart-Agrawala in object-oriented style: one Neighbour object per other site, and messages that handle themselves.
import java.util.ArrayList;
import java.util.List;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class Site implements MutexProcess<SiteMessage>, Clocked {

    /** Stands for "not interested": every real request comes before it. */
    private static final long NO_REQUEST = Long.MAX_VALUE;

    private final int siteId;
    private final List<Neighbour> neighbours = new ArrayList<>();
    private long clock = 0;
    private long requestTime = NO_REQUEST;

    public Site(int self, int processes) {
        this.siteId = self;
        for (int i = 0; i < processes; i++) {
            if (i != self) {
                this.neighbours.add(new Neighbour(i));
            }
        }
    }

    @Override
    public void request(Network<SiteMessage> network) {
        this.requestTime = this.tick();
        for (Neighbour neighbour : this.neighbours) {
            neighbour.setGranted(false);
            network.send(neighbour.getId(), new RequestMessage(this.requestTime));
        }
    }

    @Override
    public void receive(int from, SiteMessage message, Network<SiteMessage> network) {
        this.synchronise(message.getTimestamp());
        message.deliver(this, this.findNeighbour(from), network);
    }

    void handleRequest(Neighbour sender, long timestamp, Network<SiteMessage> network) {
        boolean senderWins = timestamp == this.requestTime
                ? sender.getId() < this.siteId
                : timestamp < this.requestTime;
        if (senderWins) {
            network.send(sender.getId(), new GrantMessage(this.tick()));
        } else {
            sender.setPostponed(true);
        }
    }

    @Override
    public boolean mayEnter() {
        return this.neighbours.stream().allMatch(Neighbour::hasGranted);
    }

    @Override
    public void release(Network<SiteMessage> network) {
        this.requestTime = NO_REQUEST;
        long now = this.tick();
        for (Neighbour neighbour : this.neighbours) {
            if (neighbour.isPostponed()) {
                neighbour.setPostponed(false);
                network.send(neighbour.getId(), new GrantMessage(now));
            }
        }
    }

    private Neighbour findNeighbour(int id) {
        for (Neighbour neighbour : this.neighbours) {
            if (neighbour.getId() == id) {
                return neighbour;
            }
        }
        throw new IllegalArgumentException(String.format("Site %d has no neighbour %d", this.siteId, id));
    }

    private long tick() {
        return ++this.clock;
    }

    private void synchronise(long timestamp) {
        this.clock = Long.max(this.clock, timestamp) + 1;
    }

    @Override
    public long time() {
        return this.clock;
    }

    @Override
    public long onAppSend() {
        return this.tick();
    }

    @Override
    public void onAppReceive(long timestamp) {
        this.synchronise(timestamp);
    }
}

class Neighbour {
    private final int id;
    private boolean granted;
    private boolean postponed;

    Neighbour(int id) {
        this.id = id;
    }

    int getId() {
        return this.id;
    }

    boolean hasGranted() {
        return this.granted;
    }

    void setGranted(boolean granted) {
        this.granted = granted;
    }

    boolean isPostponed() {
        return this.postponed;
    }

    void setPostponed(boolean postponed) {
        this.postponed = postponed;
    }
}

abstract class SiteMessage {
    private final long timestamp;

    protected SiteMessage(long timestamp) {
        this.timestamp = timestamp;
    }

    long getTimestamp() {
        return this.timestamp;
    }

    abstract void deliver(Site receiver, Neighbour sender, Network<SiteMessage> network);
}

class RequestMessage extends SiteMessage {
    RequestMessage(long timestamp) {
        super(timestamp);
    }

    @Override
    void deliver(Site receiver, Neighbour sender, Network<SiteMessage> network) {
        receiver.handleRequest(sender, this.getTimestamp(), network);
    }
}

class GrantMessage extends SiteMessage {
    GrantMessage(long timestamp) {
        super(timestamp);
    }

    @Override
    void deliver(Site receiver, Neighbour sender, Network<SiteMessage> network) {
        sender.setGranted(true);
    }
}
