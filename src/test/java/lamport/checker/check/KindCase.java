package lamport.checker.check;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lamport.Fixtures;

/**
 * A student's class of one of the kinds, perhaps with a mistake planted, and what a check says.
 *
 * @param edit pieces of its text, each the old and then the new
 */
public record KindCase(String file, String options, String summary, List<String> edit) {
  private static final String CAUSAL = "--processes 3 --requests 2 --network reorder";
  private static final String ELECTION = "../corpus/general/RingElection";
  private static final String COMMIT = "../corpus/general/DurableCommit";
  private static final String LOSSY = "--processes 3 --app-messages 0 --lose 1";

  public static Stream<KindCase> all() {
    return Stream.of(
        of("Vector", "--events 4", "holds"),
        of(
            "Vector",
            "--events 4",
            "clock in 3",
            "Math.max(time[p], stamp[p])",
            "p == from ? stamp[p] : time[p]"),
        of(
            "Vector",
            "--events 4 --properties clock,exact",
            "exact in 1",
            "!Arrays.equals(a, b)",
            "true"),
        of("Scalar", "--events 4 --properties clock", "holds"),
        of(
            "Scalar",
            "--events 4 --properties clock",
            "clock in 2",
            "time = Math.max(time, stamp);",
            ""),
        of(
            "Scalar",
            "--events 4 --properties clock",
            "clock in 2",
            "stamp);\n    return tick();",
            "stamp);\n    return time;",
            "a < b",
            "a <= b"),
        of("Scalar", "--events 4 --properties clock", "clock in 3", "a < b", "a < b && b >= time"),
        of("Causal", CAUSAL + " --properties causal-order,progress,once", "holds"),
        of("Causal", CAUSAL, "same-order in 2"),
        of(
            "Causal",
            CAUSAL + " --properties causal-order",
            "causal-order in 4",
            "<= delivered[p]",
            "<= 9"),
        of("Causal", "--rounds 1 --duplicate 1 --properties once", "once in 3"),
        of(
            "Causal",
            "--rounds 1 --properties progress",
            "progress in 2",
            "delivered[self]++;\n    deliver.accept(command);",
            "delivered[self]++;"),
        of(
            "Vector",
            "--events 3 --properties jml",
            "jml in 3",
            "  public boolean isBefore",
            "  //@ ensures \\result || a[self] >= b[self];\n  public boolean isBefore"),
        of(
            "Vector",
            "--events 3 --properties jml",
            "jml in 2",
            "  private final int self;",
            "  //@ invariant time[(self + 1) % time.length] == 0;\n  private final int self;"),
        of(
            "Causal",
            CAUSAL + " --rounds 2 --properties jml",
            "jml in 3",
            "  private final int self;",
            "  //@ invariant held.isEmpty();\n  private final int self;"),
        of(
            "Retransmit",
            LOSSY + " --properties jml",
            "jml in 1",
            "  public boolean isTimerSet",
            "  //@ ensures !\\result;\n  public boolean isTimerSet"),
        of(ELECTION, "--processes 3", "holds"),
        of(ELECTION, "--processes 3", "elected in 2", " || !stood", ""),
        of(
            ELECTION,
            "--processes 4 --requests 1",
            "elected by a loop",
            "vote.hops() + 1",
            "(vote.hops() + 1) & 3"),
        of(
            ELECTION,
            "--rounds 1 --properties jml",
            "jml in 1",
            "  @LocalAction",
            "  //@ ensures !stood;\n  @LocalAction"),
        of("../corpus/general/BankSnapshot", "--rounds 1 --network reorder", "keepsTotal in 4"),
        of(COMMIT, "--rounds 1 --restarts 1", "holds"),
        of(
            COMMIT,
            "--rounds 1 --restarts 1",
            "agreed in 3",
            "@Durable private Word vote",
            "private Word vote"),
        of("Scalar", "--events 3 --restarts 1 --properties clock", "clock in 3"),
        of("Causal", "--rounds 1 --restarts 1 --duplicate 1 --properties once", "once in 3"),
        of("../corpus/general/HybridTime", "--events 3 --processes 2", "holds"),
        of(
            "../corpus/general/HybridTime",
            "--events 3 --processes 2",
            "clock in 4",
            "stamp.wall() > wall",
            "wall == 0"),
        of("TimeRanked", "--app-messages 0 --properties I", "I in 8"),
        of("Retransmit", LOSSY, "holds"),
        of(
            "Retransmit",
            LOSSY,
            "III by a loop",
            "return unanswered != null;",
            "return unanswered == Kind.REQUEST;"),
        of(
            "Retransmit",
            LOSSY + " --properties I",
            "I in 10",
            "      if (!queue.contains(from)) {",
            "      if (queue.contains(from)) {\n        network.send(from, new Msg(Kind.GRANT));\n      } else {"),
        of("Retransmit", LOSSY + " --requesters P1,P2", "holds"),
        of("Retransmit", LOSSY + " --requesters all --properties III", "III in 0"));
  }

  private static KindCase of(String file, String options, String summary, String... edit) {
    return new KindCase(file, options, summary, List.of(edit));
  }

  public static Path edited(String file, Path folder, String... edit) {
    return Fixtures.edited(Fixtures.RESOURCES.resolve("kinds/" + file + ".java"), folder, edit);
  }

  public Path in(Path folder) {
    return edited(file, folder, edit.toArray(String[]::new));
  }
}
