package lamport.checker.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.model.Processes;
import lamport.model.Promises;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/**
 * What a protocol's {@code @Promises} and {@code @Processes} annotations say.
 *
 * @param requirements the requirements to check if the user names none
 * @param informative the requirements that are reported but do not decide the verdict, because the
 *     protocol has not promised them
 * @param sizes the numbers of processes that it supports, in ascending order; empty if it supports
 *     any
 * @param areHeeded false where annotations cannot change what is checked, as in grading
 */
public record ProtocolAnnotations(
    List<Requirement> requirements,
    List<Requirement> informative,
    List<Integer> sizes,
    boolean areHeeded) {
  public static ProtocolAnnotations ignoredFor(Subject subject) {
    return new ProtocolAnnotations(
        subject.requirements(), informativeOf(subject), List.of(), false);
  }

  public static ProtocolAnnotations of(Subject subject) {
    if (subject.isBuiltIn()) {
      return ignoredFor(subject);
    }
    Promises promises = subject.protocol().type.getAnnotation(Promises.class);
    Processes processes = subject.protocol().type.getAnnotation(Processes.class);
    return new ProtocolAnnotations(
        promises == null ? subject.requirements() : promised(promises.value(), subject),
        promises == null ? informativeOf(subject) : List.of(),
        processes == null ? List.of() : supported(processes.value(), subject),
        true);
  }

  /** Uses a teacher's requirements and sizes instead of the protocol's annotations. */
  public static ProtocolAnnotations imposed(List<Requirement> requirements, List<Integer> sizes) {
    return new ProtocolAnnotations(requirements, List.of(), sizes, false);
  }

  /**
   * Lets every requirement decide the verdict, as it must when the user has named the properties.
   */
  public ProtocolAnnotations withAllDeciding() {
    return new ProtocolAnnotations(requirements, List.of(), sizes, areHeeded);
  }

  public ProtocolAnnotations withoutGoals() {
    return new ProtocolAnnotations(
        requirements.stream().filter(one -> !one.isGoal()).toList(), informative, sizes, areHeeded);
  }

  public ProtocolAnnotations alsoChecking(List<Requirement> more) {
    List<Requirement> all = Stream.concat(requirements.stream(), more.stream()).distinct().toList();
    return new ProtocolAnnotations(all, informative, sizes, areHeeded);
  }

  public boolean supports(int processes) {
    return sizes.isEmpty() || sizes.contains(processes);
  }

  /** Returns the scope with its number of processes changed to the nearest supported one. */
  public Scope nearestTo(Scope scope) {
    return sizes.stream()
        .min(Comparator.comparingInt(size -> Math.abs(size - scope.processes())))
        .map(size -> scope.with(Bound.PROCESSES, size))
        .orElse(scope);
  }

  private static List<Requirement> informativeOf(Subject subject) {
    return subject.requirements().stream().filter(Requirement::isInformative).toList();
  }

  private static List<Requirement> promised(String[] names, Subject subject) {
    try {
      List<Requirement> promised =
          new ArrayList<>(Requirement.listed(String.join(",", names), subject.requirements()));
      promised.addAll(subject.specification().requirements());
      return promised.stream().distinct().toList();
    } catch (IllegalArgumentException e) {
      throw new BadInput(
          "%s: @Promises takes one or more of %s, not %s"
              .formatted(subject.name(), subject.requirements(), Arrays.toString(names)),
          e);
    }
  }

  private static List<Integer> supported(int[] sizes, Subject subject) {
    if (sizes.length == 0 || IntStream.of(sizes).anyMatch(n -> n < 2 || n > Bound.PROCESSES.most)) {
      throw new BadInput(
          "%s: @Processes takes one or more numbers from 2 to %s, not %s"
              .formatted(subject.name(), Bound.PROCESSES.most, Arrays.toString(sizes)));
    }
    return IntStream.of(sizes).distinct().sorted().boxed().toList();
  }
}
