package lamport.checker.load;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import lamport.checker.guard.ProtocolLoader;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.TextFiles;
import lamport.problems.ProblemKind;
import lamport.source.JmlComment;

/** A user's sources: which of them hold a protocol, and which others each of those needs. */
final class Sources {

  private final List<SourceFile> all;

  /** The files that declare each type, by the type's binary name. */
  private final Map<String, List<SourceFile>> declaring = new HashMap<>();

  private Sources(List<SourceFile> all) {
    this.all = all;
    for (SourceFile source : all) {
      for (SourceFile.DeclaredClass type : source.types) {
        declaring.computeIfAbsent(type.name(), name -> new ArrayList<>()).add(source);
      }
    }
  }

  static Sources of(Map<InputFile, byte[]> files) {
    Map<InputFile, String> texts = new LinkedHashMap<>();
    int fewestMarks = files.keySet().stream().mapToInt(InputFile::leftoverMarks).min().orElse(0);
    files.forEach(
        (file, bytes) -> {
          try {
            texts.put(file, TextFiles.decode(file.name(), bytes));
          } catch (BadInput notText) {
            // The file cannot be read, so only its name can tell whether the protocol might need
            // it.
            if (file.leftoverMarks() == fewestMarks
                && !file.isInTestFolder("")
                && !file.inside().endsWith("Test.java")) {
              throw CompileErrors.of(FailureKind.NEEDS_REVIEW, notText.failure.summary());
            }
          }
        });
    return new Sources(Compilation.parse(texts));
  }

  boolean isEmpty() {
    return all.isEmpty();
  }

  boolean hasJml() {
    return all.stream().anyMatch(source -> !JmlComment.in(source.text).isEmpty());
  }

  boolean declare(String binaryName) {
    return declaring.containsKey(binaryName.replaceFirst("\\$.*", ""));
  }

  /** Returns the files with syntax errors, except for tests. */
  List<SourceFile> broken() {
    return all.stream().filter(source -> source.hasSyntaxErrors && !source.isTest()).toList();
  }

  /**
   * Returns the concrete classes that implement the kind's interface. A file with syntax errors
   * counts too if it mentions that interface, so that its errors are shown.
   *
   * @param isCompiled whether a supertype that has no source here is a compiled protocol
   */
  List<Candidate> candidates(ProblemKind kind, Predicate<String> isCompiled) {
    List<Candidate> found = new ArrayList<>();
    for (SourceFile source : all) {
      List<SourceFile.DeclaredClass> protocols =
          source.types.stream()
              .filter(SourceFile.DeclaredClass::isConcrete)
              .filter(type -> isProtocol(source, type, kind, isCompiled, new HashSet<>()))
              .toList();
      if (protocols.isEmpty()
          && source.hasSyntaxErrors
          && source.text.contains(kind.type.getSimpleName())) {
        protocols = source.types.subList(0, 1);
      }
      for (SourceFile.DeclaredClass type : protocols) {
        boolean mayFit = type.takesTwoInts() || source.hasSyntaxErrors;
        Supplier<Object> code = () -> codeOf(source, type);
        found.add(new Candidate(type.name(), source.file, source.isTest(), mayFit, code));
      }
    }
    return found;
  }

  /** Returns the files that have predicates but declare no protocol. */
  List<SourceFile> specifications() {
    return all.stream().filter(one -> !one.predicates.isEmpty() && !hasProtocol(one)).toList();
  }

  private boolean hasProtocol(SourceFile source) {
    for (SourceFile.DeclaredClass type : source.types) {
      for (ProblemKind kind : ProblemKind.values()) {
        if (isProtocol(source, type, kind, name -> false, new HashSet<>())) {
          return true;
        }
      }
    }
    return false;
  }

  /** The file, and all that it refers to, directly or not. */
  List<SourceFile> neededBy(InputFile file) {
    SourceFile root = all.stream().filter(one -> one.file.equals(file)).findFirst().orElseThrow();
    return neededBy(root, true);
  }

  private List<SourceFile> neededBy(SourceFile root, boolean mustBeSure) {
    // Unless the protocol itself is in the tool's package, sources of the tool's classes are taken
    // to be copies for an IDE, and are left out.
    boolean ownsTheModel = ProtocolLoader.isTheToolsOwn(root.types.get(0).name());
    List<SourceFile> needed = new ArrayList<>(List.of(root));
    for (int next = 0; next < needed.size(); next++) {
      for (String name : needed.get(next).references().toList()) {
        List<SourceFile> versions = declaring.getOrDefault(name, List.of());
        if (!versions.isEmpty()
            && versions.stream().noneMatch(needed::contains)
            && (ownsTheModel || !ToolCopies.isModelClass(name))) {
          List<SourceFile> best = bestFor(root, versions);
          if (mustBeSure && best.stream().map(SourceFile::code).distinct().count() > 1) {
            throw severalVersions(name, best);
          }
          needed.add(best.get(0));
        }
      }
    }
    return needed;
  }

  /**
   * Of several files that declare one class, returns those that most likely belong to the protocol.
   */
  private static List<SourceFile> bestFor(SourceFile root, List<SourceFile> versions) {
    List<SourceFile> best = Ranking.prefer(versions, one -> !one.isTest());
    best = Ranking.least(best, one -> -sharedFolders(root.file, one.file));
    // A file in the protocol's own folder wins over one in a folder below it.
    best =
        Ranking.prefer(best, one -> sharedFolders(root.file, one.file) == folders(one.file).size());
    return Ranking.least(best, one -> one.file.leftoverMarks());
  }

  private static int sharedFolders(InputFile one, InputFile other) {
    int mismatch = Arrays.mismatch(folders(one).toArray(), folders(other).toArray());
    return mismatch < 0 ? folders(one).size() : mismatch;
  }

  private static List<String> folders(InputFile file) {
    List<String> parts = List.of(file.name().split("[/\\\\]", -1));
    return parts.subList(0, parts.size() - 1);
  }

  private static BadInput severalVersions(String name, List<SourceFile> versions) {
    String files = String.join(", ", versions.stream().map(one -> one.file.name()).toList());
    return new BadInput(
        FailureKind.NEEDS_REVIEW,
        "there are several versions of %s (%s); keep only the one that is meant"
            .formatted(name, files));
  }

  /**
   * Returns the code of a protocol and of all it needs, for comparison. The class's own name is
   * masked, because an IDE renames the class when it copies a file.
   */
  private List<String> codeOf(SourceFile source, SourceFile.DeclaredClass type) {
    Pattern ownName = Pattern.compile("\\b" + Pattern.quote(type.simpleName()) + "\\b");
    return neededBy(source, false).stream()
        .map(one -> ownName.matcher(one.code()).replaceAll("#"))
        .sorted()
        .toList();
  }

  private boolean isProtocol(
      SourceFile source,
      SourceFile.DeclaredClass type,
      ProblemKind kind,
      Predicate<String> isCompiled,
      Set<String> seen) {
    for (String written : type.supertypes()) {
      String simple = SourceFile.simpleName(written);
      if (simple.equals(kind.type.getSimpleName())) {
        return true;
      } else if (seen.add(source.file.name() + " " + written)) {
        boolean hasSource = false;
        for (SourceFile other : all) {
          for (SourceFile.DeclaredClass parent : other.types) {
            if (parent.simpleName().equals(simple) && !parent.equals(type)) {
              hasSource = true;
              if (isProtocol(other, parent, kind, isCompiled, seen)) {
                return true;
              }
            }
          }
        }
        if (!hasSource && source.meaningsOf(written).anyMatch(isCompiled)) {
          return true;
        }
      }
    }
    return false;
  }
}
