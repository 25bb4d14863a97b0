// Lamport's algorithm with the textbook optimisation: no reply if our own later request is already on its way.
import java.util.Arrays;
import java.util.TreeSet;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class HwLamportFewerAcks implements MutexProcess<HwLamportFewerAcks.Msg>, Clocked {

  interface Msg { long ts(); }
  record Req(long ts) implements Msg {}
  record Rep(long ts) implements Msg {}
  record Rel(long ts) implements Msg {}

  static final class Entry implements Comparable<Entry> {
    final long ts;
    final int site;

    Entry(long ts, int site) {
      this.ts = ts;
      this.site = site;
    }

    @Override public int compareTo(Entry o) {
      int c = Long.compare(ts, o.ts);
      return c != 0 ? c : site - o.site;
    }
  }

  private final int site;
  private final TreeSet<Entry> rq = new TreeSet<>();
  private final Entry[] entryOf;      // so that a release can find its entry
  private final boolean[] heardLater; // condition L1, per site
  private long c;

  public HwLamportFewerAcks(int self, int processes) {
    site = self;
    entryOf = new Entry[processes];
    heardLater = new boolean[processes];
  }

  private void enqueue(int s, long ts) {
    entryOf[s] = new Entry(ts, s);
    rq.add(entryOf[s]);
  }

  private void dequeue(int s) {
    if (entryOf[s] == null) return;
    rq.remove(entryOf[s]);
    entryOf[s] = null;
  }

  @Override public void request(Network<Msg> nw) {
    enqueue(site, ++c);
    Arrays.fill(heardLater, false);
    heardLater[site] = true;
    nw.broadcast(new Req(c));
  }

  @Override public void receive(int from, Msg m, Network<Msg> nw) {
    c = Long.max(c, m.ts()) + 1;

    Entry own = entryOf[site];
    boolean ownIsLater = own != null && own.compareTo(new Entry(m.ts(), from)) > 0;
    if (own != null && !ownIsLater) heardLater[from] = true;

    if (m instanceof Req) {
      enqueue(from, m.ts());
      if (!ownIsLater) nw.send(from, new Rep(c));
    }
    if (m instanceof Rel) dequeue(from);
  }

  @Override public boolean mayEnter() {
    boolean l1 = true;
    for (boolean heard : heardLater) l1 &= heard;
    boolean l2 = !rq.isEmpty() && rq.first().site == site;
    return l1 && l2;
  }

  @Override public void release(Network<Msg> nw) {
    dequeue(site);
    nw.broadcast(new Rel(++c));
  }

  @Override public long time() { return c; }
  @Override public long onAppSend() { return ++c; }
  @Override public void onAppReceive(long timestamp) { c = Long.max(c, timestamp) + 1; }
}
