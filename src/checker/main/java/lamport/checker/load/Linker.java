package lamport.checker.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.guard.ProtocolLoader;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.Text;
import lamport.problems.ProblemKind;
import lamport.semantics.Contracts;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;

/**
 * Loads a protocol's classes together with those of its specification, and makes the {@link
 * Subject}.
 */
final class Linker {
  private final Compiled code;
  private final SpecChoice spec;
  private final Map<String, byte[]> specified;
  private final Map<String, byte[]> classes;
  private final List<String> unchecked;
  private final ProtocolLoader loader;

  /**
   * Takes the binary name of the protocol's class. That class is part of the code, unless it is a
   * built-in.
   */
  Linker(Compiled code, String protocol, SpecChoice spec) {
    this.code = code;
    this.spec = spec;
    SpecFiles files = SpecFiles.read(spec, protocol);
    classes = new TreeMap<>(files.isEmpty() ? code.classes() : OpenedClasses.toRun(code.classes()));
    specified = files.isEmpty() ? Map.of() : files.compileAgainst(classes, protocol);
    unchecked = Stream.concat(code.unchecked().stream(), files.uncheckedJml().stream()).toList();
    classes.putAll(specified);
    loader = new ProtocolLoader(classes, code.sources(), files.textsByFile());
  }

  Class<?> define(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (UnsupportedClassVersionError e) {
      String why = " was compiled for a newer Java than this one; give its source";
      throw new BadInput(FailureKind.NEEDS_REVIEW, name + why, e);
    } catch (ClassNotFoundException | LinkageError | SecurityException e) {
      String why = name + " cannot be loaded (" + e + "); give all the classes it uses";
      throw new BadInput(new Failure(FailureKind.INVALID, why, Text.head(why)), e);
    }
  }

  /** Returns the problem of a class that has been {@linkplain #define defined}. */
  Problem problemFor(ProblemKind kind, Class<?> type) {
    MisplacedMarks.requireNone(type, kind, code.classes(), this::define);
    return kind.problemFor(type, loader.readsTime());
  }

  Subject subject(String name, Problem problem, Class<?> type, Consumer<String> notes) {
    GuardedProtocol protocol =
        new GuardedProtocol(problem, type, loader, !code.checked().isEmpty());
    int missed = (spec.exercise() == null ? unchecked : code.unchecked()).size();
    List<Requirement> own =
        new ArrayList<>(code.hasJml() || missed > 0 ? List.of(Contracts.INSTANCE) : List.of());
    ExerciseSpec exercise = spec.exercise();
    own.addAll(spec.bounds());
    own.addAll(
        new Predicates(protocol, loader, classes, spec)
            .of(Predicates.in(specified), Predicates.in(code.classes()), notes));
    JmlCoverage jml =
        new JmlCoverage(code.checked(), unchecked, missed, loader.clauseRuns::contains);
    Specification specification =
        new Specification(
            List.copyOf(own),
            jml,
            spec.files(),
            exercise == null ? null : exercise.exercise(),
            () -> loader.modelUses.by(code.classes().keySet()));
    return new Subject(name, protocol, classes, specification);
  }
}
