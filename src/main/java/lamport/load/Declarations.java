package lamport.load;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lamport.io.BadInput;
import lamport.model.Processes;
import lamport.model.Promises;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;

/**
 * What a protocol's annotations say of it.
 *
 * @param properties those to check when none are named
 * @param sizes the only numbers of processes that it supports, rising; none if it supports any
 * @param areHeeded false where annotations cannot change what is checked, as in grading
 */
public record Declarations(Set<Property> properties, List<Integer> sizes, boolean areHeeded) {
  public static Declarations ignoredFor(Subject subject) {
    return new Declarations(subject.properties(), List.of(), false);
  }

  public static Declarations of(Subject subject) {
    if (subject.isBuiltIn() || !(subject instanceof ProtocolSubject own)) {
      return ignoredFor(subject);
    }
    Promises promises = own.protocol().type().getAnnotation(Promises.class);
    Processes processes = own.protocol().type().getAnnotation(Processes.class);
    return new Declarations(
        promises == null ? subject.properties() : promised(promises.value(), subject),
        processes == null ? List.of() : supported(processes.value(), subject),
        true);
  }

  public boolean supports(int processes) {
    return sizes.isEmpty() || sizes.contains(processes);
  }

  /** The scope at the supported size that is nearest to its own. */
  public Scope nearestTo(Scope scope) {
    return sizes.stream()
        .min(Comparator.comparingInt(size -> Math.abs(size - scope.processes())))
        .map(size -> scope.with(Bound.PROCESSES, size))
        .orElse(scope);
  }

  private static Set<Property> promised(String[] names, Subject subject) {
    try {
      Set<Property> promised = Property.listed(String.join(",", names));
      if (subject.properties().containsAll(promised)) {
        return promised;
      }
    } catch (IllegalArgumentException e) {
      throw wrongPromises(names, subject);
    }
    throw wrongPromises(names, subject);
  }

  private static BadInput wrongPromises(String[] names, Subject subject) {
    return new BadInput(
        subject.name()
            + ": @Promises takes one or more of "
            + subject.properties()
            + ", not "
            + Arrays.toString(names));
  }

  private static List<Integer> supported(int[] sizes, Subject subject) {
    if (sizes.length == 0 || IntStream.of(sizes).anyMatch(n -> n < 2 || n > Bound.PROCESSES.most)) {
      throw new BadInput(
          subject.name()
              + ": @Processes takes one or more numbers from 2 to "
              + Bound.PROCESSES.most
              + ", not "
              + Arrays.toString(sizes));
    }
    return IntStream.of(sizes).distinct().sorted().boxed().toList();
  }
}
