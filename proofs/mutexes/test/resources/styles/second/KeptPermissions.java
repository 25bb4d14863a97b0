// Carvalho and Roucairol's variant of Ricart-Agrawala: a permission is kept until its owner asks for it.
import java.util.Set;
import java.util.TreeSet;
import java.util.logging.Logger;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Promises;

/** A process that still has all permissions re-enters at once, so it can overtake (no II). */
@Promises({"clock", "I", "III"})
public class KeptPermissions implements MutexProcess<KeptPermissions.Letter>, Clocked {
  private static final Logger LOG = Logger.getLogger("KeptPermissions");

  public sealed interface Letter {
    long sentAt();

    record Ask(long sentAt, long priority) implements Letter {}

    record Permit(long sentAt) implements Letter {}
  }

  private enum Phase { OUT, TRYING, IN }

  private final int id;
  /** Those whose permission we lack. For each pair, the higher id starts without it. */
  private final Set<Integer> missing = new TreeSet<>();
  private final Set<Integer> delayed = new TreeSet<>();
  private Phase phase = Phase.OUT;
  private long clock;
  private long priority;

  public KeptPermissions(int self, int processes) {
    id = self;
    for (int j = 0; j < self; j++) {
      missing.add(j);
    }
  }

  @Override
  public void request(Network<Letter> network) {
    phase = Phase.TRYING;
    priority = ++clock;
    for (int j : missing) {
      network.send(j, new Letter.Ask(clock, priority));
    }
  }

  @Override
  public void receive(int from, Letter letter, Network<Letter> network) {
    onAppReceive(letter.sentAt());
    if (letter instanceof Letter.Ask ask) {
      onAsk(from, ask.priority(), network);
    } else {
      missing.remove(from);
    }
  }

  private void onAsk(int j, long theirs, Network<Letter> network) {
    boolean older = priority < theirs || (priority == theirs && id < j);
    if (phase == Phase.IN || (phase == Phase.TRYING && older)) {
      LOG.fine("delaying " + j);
      delayed.add(j);
      return;
    }
    network.send(j, new Letter.Permit(clock));
    boolean hadIt = missing.add(j);
    if (hadIt && phase == Phase.TRYING) {
      // we never asked j, and now we need it back
      network.send(j, new Letter.Ask(clock, priority));
    }
  }

  @Override
  public boolean mayEnter() {
    return missing.isEmpty();
  }

  @Override
  public void onEnter(Network<Letter> network) {
    phase = Phase.IN;
  }

  @Override
  public void release(Network<Letter> network) {
    phase = Phase.OUT;
    clock++;
    delayed.forEach(j -> network.send(j, new Letter.Permit(clock)));
    missing.addAll(delayed);
    delayed.clear();
  }

  @Override
  public long time() {
    return clock;
  }

  @Override
  public long onAppSend() {
    return ++clock;
  }

  @Override
  public void onAppReceive(long timestamp) {
    clock = 1 + Math.max(clock, timestamp);
  }
}
