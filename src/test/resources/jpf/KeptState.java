import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.logging.*;
import java.util.regex.*;
import lamport.model.*;

/** A token ring with a timer, whose state is in library objects. Its runs never end. */
public class KeptState implements MutexProcess<String>, Timed<String> {
  enum Flag { WANTS, HAS }

  private static final Logger LOG = Logger.getLogger(KeptState.class.getName());
  private static final Pattern TOKEN = Pattern.compile("token from (\\d+)");

  private final int self, next;
  private final EnumSet<Flag> flags = EnumSet.noneOf(Flag.class);
  private final EnumMap<Flag, Integer> raised = new EnumMap<>(Flag.class);
  private final ConcurrentSkipListSet<Integer> senders = new ConcurrentSkipListSet<>(Comparator.<Integer>comparingInt(p -> p % 2).thenComparing(p -> p));
  private final AtomicLong waiting = new AtomicLong();
  private final AtomicBoolean isArmed = new AtomicBoolean();
  private final Lock lock = new ReentrantLock();
  private BigInteger mask = BigInteger.ZERO;

  static {
    LOG.setLevel(Level.FINE);
    for (Handler handler : Logger.getLogger("").getHandlers()) {
      handler.setFormatter(new SimpleFormatter() {
        public String format(LogRecord entry) { return entry.getMessage() + "\n"; }
      });
    }
  }

  public KeptState(int self, int processes) {
    this.self = self;
    this.next = (self + 1) % processes;
  }

  public void start(Network<String> network) {
    if (self == 0) pass(network);
  }

  public void request(Network<String> network) {
    waiting.updateAndGet(count -> count + 1);
    isArmed.compareAndSet(false, true);
    raise(Flag.WANTS);
  }

  public void receive(int from, String token, Network<String> network) {
    Matcher sender = TOKEN.matcher(token);
    if (!sender.matches()) throw new IllegalArgumentException(token);
    senders.add(Integer.valueOf(sender.group(1)));
    mask = mask.setBit(from);
    LOG.fine(() -> String.format("P%d has heard from %s", self, senders));
    if (flags.contains(Flag.WANTS)) raise(Flag.HAS);
    else pass(network);
  }

  public boolean mayEnter() { return flags.contains(Flag.HAS); }

  public void release(Network<String> network) {
    waiting.decrementAndGet();
    isArmed.set(false);
    flags.clear();
    raised.clear();
    pass(network);
  }

  public boolean isTimerSet() { return isArmed.get(); }

  public void onTimeout(Network<String> network) {
    if (isArmed.getAndSet(false)) LOG.warning("P" + self + " is still waiting");
  }

  private void raise(Flag flag) {
    lock.lock();
    try {
      flags.add(flag);
      raised.merge(flag, 1, Integer::sum);
    } finally {
      lock.unlock();
    }
  }

  private void pass(Network<String> network) { network.send(next, "token from %d".formatted(self)); }
}
