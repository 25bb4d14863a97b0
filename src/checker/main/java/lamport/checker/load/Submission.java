package lamport.checker.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Threads;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Loads a user's protocol from sources, folders or archives, and only what the protocol needs. */
public final class Submission {
  /**
   * The compiler recurses once per operator of an expression. With more stack than an IDE gives it,
   * whatever compiled for the author compiles here too.
   */
  private static final long STACK_BYTES = 32L << 20;

  private final List<Path> paths;
  private final ProtocolChoice choice;
  private final SpecChoice spec;
  private final InputFiles inputs;
  private final Sources sources;
  private final ClassFiles onPath;

  /** Read only when the sources do not suffice, since a project's libraries may be large. */
  private @Nullable ClassFiles besideSources;

  private Submission(
      List<Path> paths, List<Path> classPath, ProtocolChoice choice, SpecChoice spec) {
    this.spec = spec;
    this.paths = paths;
    this.choice = choice;
    inputs = InputFiles.find(paths, ".java", true);
    sources = Sources.of(inputs.files);
    onPath = ClassFiles.onPath(classPath);
  }

  /**
   * Finds the protocol, compiles it and what it needs, and loads it.
   *
   * @param classPath folders and jars of which only the class files count
   */
  public static Subject load(
      List<Path> paths, List<Path> classPath, ProtocolChoice choice, SpecChoice spec) {
    try {
      return CompletableFuture.supplyAsync(
              () -> new Submission(paths, classPath, choice, spec).subject(),
              job -> Threads.start(new Thread(null, job, "lamport-loader", STACK_BYTES)))
          .join();
    } catch (CompletionException e) {
      throw Threads.causeOf(e);
    }
  }

  /**
   * Whether there is more to prove of these sources than their contracts: they have a mutex, or
   * some other protocol and no JML. They are only parsed, and not compiled.
   */
  public static boolean isAboutAProtocol(List<Path> paths) {
    Sources sources = Sources.of(InputFiles.find(paths, ".java", true).files);
    ClassFiles none = ClassFiles.onPath(List.of());
    return Stream.of(ProblemKind.values())
        .filter(kind -> kind == ProblemKind.MUTEX || !sources.hasJml())
        .anyMatch(kind -> !sources.candidates(kind, name -> none.isProtocol(name, kind)).isEmpty());
  }

  private Subject subject() {
    List<Candidate> others = new ArrayList<>();
    // Look at tests last, or a mutex in a test would be preferred to the user's real broadcast.
    for (boolean takesTests : List.of(false, true)) {
      for (ProblemKind kind : choice.kinds()) {
        List<Candidate> inSource = sources.candidates(kind, name -> isCompiledProtocol(name, kind));
        List<Candidate> all = withClassFiles(inSource, kind);
        List<Candidate> admitted = all.stream().filter(choice::admits).toList();
        if (admitted.stream().anyMatch(one -> takesTests || !one.isTest())) {
          return subject(kind, admitted, inSource);
        }
        others.addAll(all);
      }
    }
    throw noProtocol(others);
  }

  private List<Candidate> withClassFiles(List<Candidate> inSource, ProblemKind kind) {
    List<Candidate> all = new ArrayList<>(inSource);
    if (inSource.stream().filter(choice::admits).allMatch(Candidate::isTest)) {
      // A class file beside its source may be stale.
      Stream.concat(compiled().candidates(kind).stream(), onPath.candidates(kind).stream())
          .filter(one -> !sources.declare(one.name()))
          .forEach(all::add);
    }
    return all;
  }

  private Subject subject(ProblemKind kind, List<Candidate> admitted, List<Candidate> inSource) {
    Candidate chosen = choice.among(admitted);
    if (choice.isHandedIn()) {
      inputs.unopened.forEach(why -> choice.notes().accept("passed over " + why.getMessage()));
    }
    Compiled code =
        inSource.contains(chosen)
            ? compile(chosen)
            : JmlCompilation.ofClassFiles(
                ClassFiles.neededBy(List.of(chosen.name()), withCompiled(chosen.file())::get),
                spec);
    ModelCopies copies = ModelCopies.in(code.classes());
    String className = copies.newName(chosen.name());
    Map<String, String> texts = new HashMap<>();
    code.sources().forEach((type, text) -> texts.put(copies.newName(type), text));
    Linker linker = new Linker(code.with(copies.linked(), texts), className, spec);
    Class<?> type = linker.define(className);
    if (!kind.type.isAssignableFrom(type)) {
      throw new BadInput(
          "no class implements %s: %s has a %s or a Network of its own, with other methods. Remove those, and import lamport.model.*"
              .formatted(kind.type.getName(), className, kind.type.getSimpleName()));
    }
    String name = type.getSimpleName().isEmpty() ? type.getName() : type.getSimpleName();
    return linker.subject(name, linker.problemFor(kind, type), type, choice.notes());
  }

  private ClassFiles compiled() {
    if (besideSources == null) {
      besideSources = ClassFiles.among(paths);
    }
    return besideSources;
  }

  private boolean isCompiledProtocol(String name, ProblemKind kind) {
    return onPath.isProtocol(name, kind)
        || (!name.startsWith("java.") && compiled().isProtocol(name, kind));
  }

  private Map<String, byte[]> withCompiled(InputFile file) {
    Map<String, byte[]> classes = onPath.nearestTo(file);
    classes.putAll(compiled().nearestTo(file));
    return classes;
  }

  /**
   * Compiles the protocol, first without the class files that lie beside the sources, because a
   * stale one could hide an imported class. If that fails, it tries again with them.
   */
  private Compiled compile(Candidate protocol) {
    InputFile file = protocol.file();
    List<SourceFile> needed = sources.neededBy(file);
    if (spec.files().isEmpty() && !spec.isSelective()) {
      for (SourceFile other : sources.specifications()) {
        if (!needed.contains(other)) {
          String note = "the predicates in %s are not checked; name that file with --spec";
          choice.notes().accept(note.formatted(other.file.name()));
        }
      }
    }
    try {
      return compile(protocol, needed, onPath.nearestTo(file));
    } catch (BadInput errors) {
      if (errors.failure.kind() == FailureKind.ENVIRONMENT || compiled().isEmpty()) {
        throw errors;
      }
      return compile(protocol, needed, withCompiled(file));
    }
  }

  /** Keeps only the classes that the protocol and the predicates that were asked for need. */
  private Compiled compile(
      Candidate protocol, List<SourceFile> needed, Map<String, byte[]> libraries) {
    libraries.keySet().removeIf(sources::declare);
    Compiled own = JmlCompilation.ofSources(needed, libraries, spec);
    List<String> roots = new ArrayList<>(List.of(protocol.name()));
    Predicates.in(own.classes()).stream()
        .filter(one -> spec.asksFor(one.name()))
        .forEach(one -> roots.add(one.className()));
    libraries.putAll(own.classes());
    Map<String, String> texts = new HashMap<>();
    needed.forEach(source -> source.types.forEach(type -> texts.put(type.name(), source.text)));
    return own.with(ClassFiles.neededBy(roots, libraries::get), texts);
  }

  private BadInput noProtocol(List<Candidate> others) {
    List<BadInput> problems = new ArrayList<>(inputs.unopened);
    problems.addAll(compiled().unread);
    problems.addAll(onPath.unread);
    if (others.isEmpty() && !problems.isEmpty()) {
      problems.sort(
          Comparator.comparing(problem -> problem.failure.kind() != FailureKind.NEEDS_REVIEW));
      return problems.get(0);
    } else if (sources.isEmpty() && compiled().isEmpty() && onPath.isEmpty()) {
      List<String> files = inputs.others;
      return new BadInput(
          "there is no Java code in what was given"
              + (files.isEmpty() ? "" : ", only " + files.get(0))
              + (files.size() < 2 ? "" : " and " + (files.size() - 1) + " more"));
    } else if (!sources.broken().isEmpty()) {
      Compilation.compile(sources.broken(), Map.of()); // It throws their errors.
    }
    String called = choice.required() == null ? "" : " called " + choice.required();
    String names = String.join(", ", others.stream().map(Candidate::name).distinct().toList());
    String kind = choice.kinds().get(0) == ProblemKind.MUTEX ? "" : " --kind " + choice.kind();
    String help =
        others.isEmpty()
            ? "`lamport new Mine" + kind + "` writes one that does"
            : "these do: " + names;
    String interfaces =
        choice.kind() == null
            ? "MutexProcess, BroadcastProcess, ProtocolProcess or LogicalClock"
            : choice.kinds().get(0).type.getSimpleName();
    return new BadInput(
        "no class" + called + " implements lamport.model." + interfaces + "; " + help);
  }
}
