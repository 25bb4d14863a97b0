// Lamport's algorithm as in Raynal's book: remember only the last relevant message of each process.
import lamport.model.*;

public class Dme implements MutexProcess<Dme.M>, Clocked {
  static final char REQ = 'q', ACK = 'a', REL = 'r';

  public static final class M {
    final char k;
    final long t;
    M(char k, long t) { this.k = k; this.t = t; }
  }

  final int i, n;
  long h;       // clock
  char[] kind;  // kind[j], date[j]: last message of j (an ACK never overwrites a REQ)
  long[] date;

  public Dme(int self, int processes) {
    i = self; n = processes;
    kind = new char[n];
    date = new long[n];
    for (int j = 0; j < n; ++j) kind[j] = REL;
  }

  void announce(char k, Network<M> net) {
    kind[i] = k;
    date[i] = ++h;
    net.broadcast(new M(k, h));
  }

  public void request(Network<M> net) { announce(REQ, net); }

  public void release(Network<M> net) { announce(REL, net); }

  public void receive(int j, M m, Network<M> net) {
    h = Math.max(h, m.t) + 1;
    if (m.k != ACK || kind[j] != REQ) {
      kind[j] = m.k;
      date[j] = m.t;
    }
    if (m.k == REQ) net.send(j, new M(ACK, h));
  }

  // enter when our own entry is the oldest of the table
  public boolean mayEnter() {
    int min = 0;
    for (int j = 1; j < n; ++j)
      if (date[j] < date[min]) min = j;  // ties go to the lower id
    return min == i;
  }

  public long time() { return h; }
  public long onAppSend() { return ++h; }
  public void onAppReceive(long t) { h = Math.max(h, t) + 1; }
}
