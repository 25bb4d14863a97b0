package lamport.checker.embedded;

import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import lamport.checker.load.Specification;
import lamport.checker.load.Subject;
import lamport.model.GlobalState;
import lamport.model.Invariant;
import lamport.model.Reachable;
import lamport.semantics.Eventuality;
import lamport.semantics.Requirement;
import lamport.semantics.StatePredicate;

/**
 * Predicates that read what a seed says: each answer decides the next question, and the verdict.
 */
final class DrawnPredicates {
  private static volatile int seed;

  private DrawnPredicates() {}

  /** The same subject, with an invariant and a goal. */
  static Subject addedTo(Subject subject, int drawn) {
    seed = drawn;
    List<Requirement> own =
        Stream.of(DrawnPredicates.class.getDeclaredMethods())
            .filter(method -> method.getAnnotations().length > 0)
            .sorted(Comparator.comparing(Method::getName))
            .<Requirement>map(
                method ->
                    new StatePredicate(
                        method,
                        method.isAnnotationPresent(Reachable.class),
                        subject.problem(),
                        "",
                        true))
            .toList();
    return new Subject(
        subject.name(), subject.protocol(), subject.classes(), new Specification(own, List.of()));
  }

  /** The same subject, with a promise from the start and one after a trigger. */
  static Subject withPromises(Subject subject, int drawn) {
    seed = drawn;
    List<Requirement> own =
        List.of(
            new Eventuality(method("inTheEnd"), null, subject.problem(), "", true),
            new Eventuality(method("leadsTo"), method("due"), subject.problem(), "", true));
    return new Subject(
        subject.name(), subject.protocol(), subject.classes(), new Specification(own, List.of()));
  }

  private static Method method(String name) {
    return Stream.of(DrawnPredicates.class.getDeclaredMethods())
        .filter(one -> one.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static boolean inTheEnd(GlobalState<?, Integer> s) {
    return digest(s, seed + 1) % 4 == 0;
  }

  static boolean leadsTo(GlobalState<?, Integer> s) {
    return digest(s, seed + 2) % 5 == 0;
  }

  static boolean due(GlobalState<?, Integer> s) {
    return digest(s, seed + 3) % 3 == 0;
  }

  @Invariant
  static boolean always(GlobalState<TableProtocol, Integer> s) {
    return digest(s, seed) % 23 != 0;
  }

  @Reachable
  static boolean sometimes(GlobalState<TableProtocol, Integer> s) {
    return digest(s, ~seed) % 23 == 0;
  }

  private static int digest(GlobalState<?, Integer> s, int start) {
    int digest = start;
    for (int i = 0; i < 6; i++) {
      SplittableRandom choice = new SplittableRandom(digest);
      int p = choice.nextInt(s.processes());
      int q = choice.nextInt(s.processes());
      int answer =
          switch (choice.nextInt(5)) {
            case 0 ->
                s.process(p) instanceof TableProtocol mutex
                    ? mutex.state()
                    : ((TableKinds.General) s.process(p)).state;
            case 1 -> (s.waits(p) ? 1 : 0) + (s.holds(q) ? 2 : 0);
            case 2 -> s.channel(p, q).size();
            default -> s.channel(p, q).hashCode();
          };
      digest = 31 * choice.nextInt() + answer;
    }
    return new SplittableRandom(digest).nextInt(Integer.MAX_VALUE);
  }
}
