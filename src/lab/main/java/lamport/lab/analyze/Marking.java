package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import lamport.lab.analyze.ClockRules.StartAndStep;
import lamport.lab.analyze.RuledStamps.Due;
import lamport.views.execution.Execution;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.Execution.ExecutionMessage;
import lamport.views.execution.VectorStamps;

/**
 * Checks the stamps that a file claims, as a teacher would. Each mistake is reported once. A stamp
 * that is wrong only because it builds on an earlier mistake is counted, but not reported.
 */
final class Marking {
  /** Stands for a missing claim. It is lower than every stamp. */
  private static final long UNCLAIMED = -1;

  /** A claim that breaks a rule. {@code right} is the value that the event should have. */
  record WrongClaim(int event, int line, String right, String sentence) {}

  final List<WrongClaim> faults = new ArrayList<>();
  int claims;
  int carriedOn;

  /** Whether each claimed Lamport stamp is above all claimed stamps that happened before it. */
  boolean keepsClockCondition = true;

  /** Whether some stamp breaks IR1 or IR2, but is still above the stamps just before it. */
  boolean hasHarmlessFault;

  /**
   * Each event's claimed stamp. Without a claim, it is the stamp that follows from earlier claims.
   */
  private final long[] believed;

  final AnnotatedExecution annotated;
  private final Execution execution;

  private Marking(AnnotatedExecution annotated) {
    this.annotated = annotated;
    execution = annotated.execution();
    believed = new long[execution.size()];
  }

  static Marking of(AnnotatedExecution annotated, RuledStamps stamps, VectorStamps vectors) {
    Marking marking = new Marking(annotated);
    if (annotated.count(ParsedEvent::hasStamp) > 0) {
      marking.checkClockCondition();
      if (!annotated.rules().conditionAlone()) {
        marking.markStamps(stamps);
      }
    }
    if (annotated.count(ParsedEvent::hasVector) > 0) {
      marking.markVectors(vectors);
    }
    marking.faults.sort(Comparator.comparingInt(WrongClaim::line));
    return marking;
  }

  /** Whether every claimed Lamport stamp is the one that the rules give. */
  static boolean stampsFollow(AnnotatedExecution annotated) {
    Marking marking = new Marking(annotated);
    marking.markStamps(new RuledStamps(annotated));
    return marking.faults.isEmpty();
  }

  /**
   * Checks the Clock Condition among the events that have claims. Each claim is compared with the
   * highest claim in its past. It is reported only if it also fails against the nearest claims
   * before it, since otherwise it just builds on an earlier mistake.
   */
  private void checkClockCondition() {
    int[] nearest = new int[execution.size()];
    int[] highest = new int[execution.size()];
    for (ExecutionEvent event : execution.events()) {
      int id = event.id();
      int near = highestClaimBefore(event, nearest);
      int high = highestClaimBefore(event, highest);
      long claimed = claimOf(id);
      nearest[id] = claimed == UNCLAIMED ? near : id;
      highest[id] = claimed > claimOf(high) ? id : high;
      if (claimed == UNCLAIMED) {
        continue;
      }
      keepsClockCondition &= claimed > claimOf(high);
      if (annotated.rules().conditionAlone()
          && isFault(claimed > claimOf(high), claimed > claimOf(near))) {
        String why = annotated.name(near) + " happened before it and is stamped " + claimOf(near);
        String highestToo =
            claimOf(high) == claimOf(near)
                ? ""
                : "; it must be above " + annotated.name(high) + "'s " + claimOf(high);
        addFault(
            id, "above " + claimOf(high), " is stamped " + claimed + ", but " + why + highestToo);
      }
    }
  }

  private int highestClaimBefore(ExecutionEvent event, int[] candidates) {
    return execution
        .predecessors(event.id())
        .map(earlier -> candidates[earlier])
        .reduce(Execution.NONE, (a, b) -> claimOf(b) > claimOf(a) ? b : a);
  }

  private long claimOf(int event) {
    Long claimed = event == Execution.NONE ? null : annotated.event(event).stamp;
    return claimed == null ? UNCLAIMED : claimed;
  }

  private void markStamps(RuledStamps right) {
    for (ExecutionEvent event : execution.events()) {
      int id = event.id();
      Due due = RuledStamps.due(execution, annotated.rules(), event, believed);
      Long claimed = annotated.event(id).stamp;
      believed[id] = claimed == null ? due.stamp() : claimed;
      if (claimed != null && isFault(claimed == right.of(id), claimed == due.stamp())) {
        boolean rises = execution.predecessors(id).allMatch(e -> believed[e] < believed[id]);
        hasHarmlessFault |= rises;
        String gravity = rises ? "" : "; this breaks the Clock Condition";
        String afterSlip =
            due.stamp() == right.of(id)
                ? ""
                : "must be " + right.of(id) + ". Nor does it follow from the earlier slips: ";
        String what =
            " is stamped " + claimed + ", but " + afterSlip + reason(event, due) + gravity;
        addFault(id, "" + right.of(id), what);
      }
    }
  }

  private String reason(ExecutionEvent event, Due due) {
    if (due.after() != Execution.NONE) {
      return (execution.receivedBy(event.id()).isEmpty() ? "IR1" : "IR2")
          + (" gives " + due.stamp() + ", " + (due.step() == 1 ? "one" : "" + due.step()))
          + (" more than " + annotated.name(due.after()) + "'s " + believed[due.after()]);
    }
    return annotated.rules().clocks().get(event.process()).equals(StartAndStep.USUAL)
        ? "a first event that receives nothing has 1"
        : MarkingSummary.clock(annotated, event.process()) + ", which gives " + due.stamp();
  }

  private void markVectors(VectorStamps right) {
    int width = execution.processes().size();
    int[][] believed = new int[execution.size()][];
    for (ExecutionEvent event : execution.events()) {
      int id = event.id();
      int[] due = event.place() == 1 ? new int[width] : believed[event.previous()].clone();
      for (ExecutionMessage message : execution.receivedBy(id)) {
        int[] sent = believed[message.send()];
        Arrays.setAll(due, p -> Math.max(due[p], sent[p]));
      }
      due[event.process()]++;
      int[] claimed = annotated.event(id).vector;
      believed[id] = claimed == null ? due : claimed;
      int[] truth = right.toArray(id);
      if (claimed != null && isFault(Arrays.equals(claimed, truth), Arrays.equals(claimed, due))) {
        int p = Arrays.mismatch(claimed, truth);
        String where = ": the entry of " + execution.processes().get(p) + " must be " + truth[p];
        String what = " has the vector " + spell(claimed) + ", but the rules give " + spell(truth);
        String afterSlip =
            Arrays.equals(due, truth)
                ? ""
                : ". Nor does it follow from the earlier slips, which lead to " + spell(due);
        addFault(id, spell(truth), what + where + afterSlip);
      }
    }
  }

  private boolean isFault(boolean isRight, boolean followsFromEarlierClaims) {
    claims++;
    carriedOn += !isRight && followsFromEarlierClaims ? 1 : 0;
    return !isRight && !followsFromEarlierClaims;
  }

  private void addFault(int event, String right, String what) {
    int line = annotated.event(event).claimLine;
    faults.add(new WrongClaim(event, line, right, annotated.name(event) + what + "."));
  }

  static String spell(int[] vector) {
    return Arrays.stream(vector)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(",", "(", ")"));
  }
}
