package lamport.checker.load;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Protocol;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.World;

/** A run of processes that act at random, with its history and what the monitors said of it. */
final class ErraticRun {
  static final int PROCESSES = 3;
  private static final int OTHER = 0;
  private static final int REQUEST = 1;
  private static final int GRANT = 2;
  private static final int RELEASE = 3;
  private static final int NONE = -1;

  /** It stamps a step once, before it sends. Now and then it stamps wrongly, or gives up. */
  private final class Erratic implements MutexProcess<String>, Clocked {
    private final int self;
    private long clock;
    private boolean hasGivenUp;

    Erratic(int self) {
      this.self = self;
    }

    @Override
    public void request(Network<String> network) {
      hasGivenUp = random.nextInt(10) == 0;
      act(clock, false, network);
    }

    @Override
    public void receive(int from, String stamp, Network<String> network) {
      act(Long.parseLong(stamp), true, network);
    }

    @Override
    public boolean mayEnter() {
      return !hasGivenUp;
    }

    @Override
    public void release(Network<String> network) {
      act(clock, false, network);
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
    public void onAppReceive(long stamp) {
      clock = Math.max(clock, stamp) + 1;
    }

    private void act(long stamp, boolean isReceipt, Network<String> network) {
      clock = Math.max(clock, stamp) + (random.nextInt(8) == 0 ? -random.nextInt(2) : 1);
      if (random.nextInt(4) < (isReceipt ? 1 : 3)) {
        network.send((self + 1 + random.nextInt(PROCESSES - 1)) % PROCESSES, String.valueOf(clock));
      }
    }
  }

  final Set<Requirement> violated = new HashSet<>();
  private final Random random;
  private final List<Event> events = new ArrayList<>();
  private final boolean isAtRest;

  ErraticRun(long seed) {
    random = new Random(seed);
    Protocol protocol =
        new Protocol(new Mutex(), Erratic.class) {
          @Override
          public Object construct(int self, int processes) {
            return new Erratic(self);
          }

          @Override
          public Object copy(Object message) {
            return message;
          }
        };
    Scope scope = Scope.smallest().with(Bound.PROCESSES, PROCESSES).with(Bound.ROUNDS, 2);
    World world = new World(protocol, scope, Mutex.CONDITIONS);
    events.addAll(world.start());
    for (int left = 1 + random.nextInt(34); left > 0 && !world.enabled().isEmpty(); left--) {
      List<Step> enabled = world.enabled();
      events.add(world.take(enabled.get(random.nextInt(enabled.size()))));
    }
    events.forEach(event -> event.violations().forEach(one -> violated.add(one.requirement)));
    world.deadlocks(world.enabled()).stream().forEach(one -> violated.add(one.requirement));
    isAtRest =
        world.enabled().stream()
            .map(step -> step.action)
            .noneMatch(List.of(Mutex.DELIVER, Mutex.ENTER, Mutex.RELEASE)::contains);
  }

  /** The values for the fields of specs/Conditions.java, by name. */
  Map<String, Object> history() {
    int count = events.size();
    int[] kind = events.stream().mapToInt(ErraticRun::kindOf).toArray();
    int[] request = new int[count];
    int[] sentAt = new int[count];
    boolean[] sends = new boolean[count];
    boolean[][] before = new boolean[count][count];
    int[] latestRequest = new int[PROCESSES];
    IdentityHashMap<MessageInTransit, Integer> senders = new IdentityHashMap<>();
    for (int b = 0; b < count; b++) {
      Event event = events.get(b);
      latestRequest[event.process] = kind[b] == REQUEST ? b : latestRequest[event.process];
      request[b] = latestRequest[event.process];
      sentAt[b] = senders.getOrDefault(event.received(), NONE);
      for (Event.Send send : event.sends()) {
        senders.put(send.message, b);
        sends[b] = true;
      }
      for (int a = b - 1; a >= 0; a--) {
        before[a][b] = events.get(a).process == event.process || sentAt[b] == a;
        for (int between = a + 1; between < b; between++) {
          before[a][b] |= before[a][between] && before[between][b];
        }
      }
    }
    return Map.of(
        "events", count,
        "process", events.stream().mapToInt(event -> event.process).toArray(),
        "kind", kind,
        "request", request,
        "sentAt", sentAt,
        "sends", sends,
        "clock", events.stream().mapToLong(Event::timeAfter).toArray(),
        "happenedBefore", before,
        "isAtRest", isAtRest);
  }

  private static int kindOf(Event event) {
    return Map.of(Mutex.REQUEST, REQUEST, Mutex.ENTER, GRANT, Mutex.RELEASE, RELEASE)
        .getOrDefault(event.step.action, OTHER);
  }
}
