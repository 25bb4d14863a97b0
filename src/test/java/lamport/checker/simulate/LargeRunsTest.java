package lamport.checker.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import lamport.checker.load.BuiltIn;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Scope;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/**
 * The reference at sizes past exhaustive search. The monitors are switched off, and each condition
 * is checked here from its definition.
 */
class LargeRunsTest {
  /** Keeps the check of all pairs quick: few processes get many rounds, and many get one. */
  private static final int EVENTS = 6000;

  @Property(tries = 45, seed = "1978")
  void theReferenceKeepsEveryCondition(
      @ForAll @IntRange(min = 5, max = 50) int processes,
      @ForAll @IntRange(max = 60) int appMessages,
      @ForAll Schedule schedule,
      @ForAll long seed) {
    assertThat(faultsOf("lamport", processes, appMessages, schedule, seed)).isEmpty();
  }

  @Example
  void eachOfTheseChecksCatchesAMistake() {
    Map<String, String> caughtBy =
        Map.of(
            "no-max",
            "clock",
            "no-tie-break",
            "I",
            "central",
            "II",
            "no-release",
            "III",
            "ricart-agrawala",
            "messages");
    caughtBy.forEach(
        (name, check) -> {
          Set<String> faults = new TreeSet<>();
          for (long seed = 0; seed < 30 && !faults.contains(check); seed++) {
            faults.addAll(faultsOf(name, 6, 60, Schedule.SKEWED, seed));
          }
          assertThat(faults).as(name).contains(check);
        });
  }

  private static Set<String> faultsOf(
      String name, int processes, int appMessages, Schedule schedule, long seed) {
    int rounds = Math.max(1, EVENTS / (3 * processes * processes));
    Scope scope =
        Scope.smallest()
            .with(Bound.PROCESSES, processes)
            .with(Bound.ROUNDS, rounds)
            .with(Bound.APP_MESSAGES, appMessages);
    List<Event> events = new ArrayList<>();
    var protocol = BuiltIn.named(name).orElseThrow().load().protocol();
    Trial trial = Workloads.inScope(scope, schedule, false, 0).trial(0, new SplittableRandom(seed));
    trial.scheduler().accept(trial.prefix().open(protocol, scope, List.of(), events::add));

    Set<String> faults = new TreeSet<>();
    if (protocol.isClocked()) {
      checkClockCondition(events, faults);
    }
    checkGrants(events, processes, faults);
    long uses = events.stream().filter(event -> event.step.action.equals(Mutex.RELEASE)).count();
    long messages =
        events.stream()
            .filter(event -> !event.step.action.equals(Mutex.APP_SEND))
            .mapToLong(event -> event.sends().length)
            .sum();
    if (uses != (long) processes * rounds) {
      faults.add("III");
    } else if (messages != uses * 3 * (processes - 1)) {
      faults.add("messages");
    }
    return faults;
  }

  /** On all pairs, against plain reachability. */
  private static void checkClockCondition(List<Event> steps, Set<String> faults) {
    List<Event> events =
        steps.stream().filter(event -> !event.step.action.equals(Mutex.ENTER)).toList();
    long[] stamps = events.stream().mapToLong(Event::timeAfter).toArray();
    Map<Integer, BitSet> upToProcess = new HashMap<>();
    IdentityHashMap<MessageInTransit, BitSet> upToSend = new IdentityHashMap<>();
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      BitSet past = (BitSet) upToProcess.getOrDefault(event.process, new BitSet()).clone();
      past.or(upToSend.getOrDefault(event.received(), new BitSet()));
      for (int earlier = past.nextSetBit(0); earlier >= 0; earlier = past.nextSetBit(earlier + 1)) {
        if (stamps[earlier] >= stamps[i]) {
          faults.add("clock");
          return;
        }
      }
      past.set(i);
      upToProcess.put(event.process, past);
      List.of(event.sends()).forEach(send -> upToSend.put(send.message, past));
    }
  }

  /** I by counting holders, and II by vector clocks. */
  private static void checkGrants(List<Event> events, int processes, Set<String> faults) {
    int[][] vectors = new int[processes][processes];
    IdentityHashMap<MessageInTransit, int[]> carried = new IdentityHashMap<>();
    Map<Integer, int[]> ungranted = new HashMap<>();
    int holders = 0;
    for (Event event : events) {
      int[] vector = vectors[event.process];
      int[] received = carried.getOrDefault(event.received(), vector);
      for (int p = 0; p < processes; p++) {
        vector[p] = Math.max(vector[p], received[p]);
      }
      vector[event.process]++;
      List.of(event.sends()).forEach(send -> carried.put(send.message, vector.clone()));
      holders +=
          event.step.action.equals(Mutex.ENTER)
              ? 1
              : event.step.action.equals(Mutex.RELEASE) ? -1 : 0;
      if (holders > 1) {
        faults.add("I");
      }
      if (event.step.action.equals(Mutex.REQUEST)) {
        ungranted.put(event.process, vector.clone());
      } else if (event.step.action.equals(Mutex.ENTER)) {
        int[] own = ungranted.remove(event.process);
        if (ungranted.entrySet().stream()
            .anyMatch(other -> other.getValue()[other.getKey()] <= own[other.getKey()])) {
          faults.add("II");
        }
      }
    }
  }
}
