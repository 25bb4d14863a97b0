package lamport.checker.load;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Which protocol to check where there are several.
 *
 * @param required the simple or qualified name that the class must have
 * @param preferred the name of the class to take if there are several
 * @param kind the interface that it must implement. If null, the order of {@link ProblemKind}
 *     decides, because a class of a later kind may be a helper of one of an earlier kind.
 * @param isHandedIn whether the files were handed in for grading, so that the author cannot be
 *     asked. If not, a protocol outside an archive is preferred to one inside.
 * @param notes is told about files and classes that were ignored and might have changed the result
 */
public record ProtocolChoice(
    @Nullable String required,
    @Nullable String preferred,
    @Nullable ProblemKind kind,
    boolean isHandedIn,
    Consumer<String> notes) {
  private static final int MOST_LISTED = 12;

  /** In the order of preference. */
  List<ProblemKind> kinds() {
    return kind == null ? List.of(ProblemKind.values()) : List.of(kind);
  }

  boolean admits(Candidate candidate) {
    return required == null || candidate.isCalled(required);
  }

  /**
   * Chooses one of the candidates. If two with different code remain, it throws and does not guess.
   *
   * @param all at least one candidate, each of which {@link #admits} accepts
   */
  Candidate among(List<Candidate> all) {
    List<Candidate> left = all;
    String wanted = required != null ? required : preferred;
    if (wanted != null) {
      left = Ranking.prefer(left, one -> one.isCalled(wanted));
      left = Ranking.prefer(left, one -> one.name().equals(wanted));
    }
    List<Candidate> named = left;
    // Drop the tests, unless the others look more like leftovers: real work may lie in a folder
    // called test.
    if (!Ranking.least(left, Candidate::leftoverMarks).stream().allMatch(Candidate::isTest)) {
      left = Ranking.prefer(left, one -> !one.isTest());
    }
    left = Ranking.prefer(left, one -> !ToolCopies.isModelClass(one.name()));
    left = Ranking.prefer(left, Candidate::takesTwoInts);
    if (!isHandedIn) {
      left = Ranking.least(left, one -> one.file().depth());
    }
    List<Candidate> rivals = left;
    left =
        Ranking.prefer(left, one -> rivals.stream().noneMatch(other -> isLeftoverOf(one, other)));
    left = left.stream().sorted(Comparator.comparingInt(Candidate::leftoverMarks)).toList();
    Candidate chosen = onlyOne(left);
    if (isHandedIn && wanted != null && !chosen.isCalled(wanted)) {
      notes.accept("no protocol is called " + wanted + ", so " + chosen.name() + " was checked");
    }
    named.stream()
        .filter(other -> isWorthANote(other, chosen))
        .limit(MOST_LISTED)
        .forEach(other -> notes.accept("checked " + placed(chosen) + ", and not " + placed(other)));
    return chosen;
  }

  private static boolean isLeftoverOf(Candidate one, Candidate other) {
    return (one.simpleName().equals(other.simpleName())
            || one.simpleName().equals("CopyOf" + other.simpleName()))
        && one.leftoverMarks() > other.leftoverMarks();
  }

  private static boolean isWorthANote(Candidate other, Candidate chosen) {
    return !other.equals(chosen)
        && !ToolCopies.isModelClass(other.name())
        && !other.code().get().equals(chosen.code().get());
  }

  private static Candidate onlyOne(List<Candidate> left) {
    if (left.size() == 1) {
      return left.get(0);
    }
    Map<Object, Candidate> byCode = new HashMap<>();
    List<Candidate> different =
        left.stream().filter(one -> byCode.putIfAbsent(one.code().get(), one) == null).toList();
    if (different.size() == 1) {
      return different.get(0);
    }
    boolean namesDiffer =
        different.stream().map(Candidate::name).distinct().count() == different.size();
    Stream<String> names = different.stream().map(one -> namesDiffer ? one.name() : placed(one));
    String list =
        String.join(", ", names.limit(MOST_LISTED).toList())
            + (different.size() > MOST_LISTED ? ", ..." : "");
    String advice = namesDiffer ? "choose one with --class" : "keep only the one that is meant";
    throw new BadInput(
        FailureKind.NEEDS_REVIEW, "there are several protocols (" + list + "); " + advice);
  }

  private static String placed(Candidate candidate) {
    return candidate.name() + " in " + candidate.file().name();
  }
}
