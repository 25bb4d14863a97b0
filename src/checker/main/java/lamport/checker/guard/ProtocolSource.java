package lamport.checker.guard;

import java.lang.StackWalker.StackFrame;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.io.TextFiles;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Maps running code to source lines, both for the user's classes and for the built-in protocols.
 */
public final class ProtocolSource {
  /**
   * The sources are kept apart from the class files, where a compiler with our jar on its class
   * path would find and compile them.
   */
  private static final String MODEL_SOURCES = "/lamport/sources/";

  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private final Map<String, ClassNode> usersClasses = new HashMap<>();
  private final Map<String, ClassNode> modelClasses = new ConcurrentHashMap<>();

  /** The texts of the user's files, by {@link SourceLine#path}. */
  private final Map<String, String> texts = new HashMap<>();

  /** The texts of the specification's files, by their names. They are only ever shown. */
  private final Map<String, String> specTexts;

  /** Takes the user's classes, and the texts of their files by a class's binary name. */
  ProtocolSource(
      Collection<ClassNode> classes, Map<String, String> sources, Map<String, String> specTexts) {
    this.specTexts = specTexts;
    Set<String> ambiguous = new HashSet<>();
    for (ClassNode type : classes) {
      String name = type.name.replace('/', '.');
      String path = SourceLine.pathOf(type);
      String text = sources.get(name);
      usersClasses.put(name, type);
      if (path != null
          && text != null
          && !text.equals(texts.computeIfAbsent(path, first -> text))) {
        ambiguous.add(path);
      }
    }
    texts.keySet().removeAll(ambiguous); // Files of one name from two folders cannot be told apart.
  }

  static boolean isInModel(Class<?> type) {
    return type.getName().startsWith("lamport.model.");
  }

  /** The file that a class of the user's or of the model is declared in, if its class file says. */
  public @Nullable String pathOf(Class<?> type) {
    ClassNode node = isInModel(type) ? parse(type) : usersClasses.get(type.getName());
    return node == null ? null : SourceLine.pathOf(node);
  }

  /** The line that a place such as {@code Mine.java:12} means, if just one user's file has it. */
  public @Nullable SourceLine lineAt(String place) {
    List<SourceLine> fitting =
        Stream.concat(texts.keySet().stream(), specTexts.keySet().stream())
            .flatMap(
                path ->
                    IntStream.rangeClosed(1, linesOf(path).size())
                        .mapToObj(number -> new SourceLine(path, number)))
            .filter(line -> line.toString().equals(place))
            .toList();
    return fitting.size() == 1 ? fitting.get(0) : null;
  }

  /** The texts of the user's files, by their paths. */
  public Map<String, String> usersFiles() {
    return new TreeMap<>(texts);
  }

  /** The lines of a file; none if only its classes were given. */
  public List<String> linesOf(String path) {
    String text = texts.containsKey(path) ? texts.get(path) : specTexts.get(path);
    if (text == null && ProtocolSource.class.getResource(MODEL_SOURCES + path) != null) {
      text = TextFiles.resource(MODEL_SOURCES + path);
    }
    return text == null ? List.of() : text.lines().toList();
  }

  /** The protocol's lines on this thread's stack, innermost first. */
  List<SourceLine> stack() {
    return STACK.walk(
        frames ->
            frames
                .flatMap(frame -> Stream.<SourceLine>ofNullable(lineOf(frame)))
                .distinct()
                .toList());
  }

  /** The user's line at which something was thrown. */
  public @Nullable SourceLine lineOf(Throwable thrown) {
    for (StackTraceElement frame : Call.ownFrames(thrown.getStackTrace())) {
      ClassNode owner = usersClasses.get(frame.getClassName());
      if (owner != null) {
        return lineIn(owner, frame.getLineNumber());
      }
    }
    return null;
  }

  /** The first line of a process's method, which it may inherit. */
  public @Nullable SourceLine firstLineOf(Class<?> type, String name, int parameters) {
    for (Class<?> owner = type; owner != null && hasCodeOf(owner); owner = owner.getSuperclass()) {
      for (MethodNode method : parse(owner).methods) {
        if (method.name.equals(name)
            && Type.getArgumentTypes(method.desc).length == parameters
            && LineProbes.isWritten(method)) {
          for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
              return lineIn(parse(owner), number.line);
            }
          }
          return null;
        }
      }
    }
    return null;
  }

  /**
   * Those of the given lines that have never run. It is null if there is no coverage data for any
   * of them.
   */
  @Nullable List<SourceLine> unreached(Set<SourceLine> lines, LineProbes probes) {
    Predicate<String> isKnown = path -> texts.containsKey(path) && probes.covers(path);
    Set<SourceLine> own = new HashSet<>(lines);
    own.removeIf(line -> !isKnown.test(line.path()));
    if (own.isEmpty()) {
      return null;
    }
    own.removeAll(probes.reached());
    Map<String, Set<Integer>> worthNaming = new HashMap<>();
    return own.stream()
        .filter(
            line ->
                worthNaming
                    .computeIfAbsent(line.path(), path -> StatementLines.in(linesOf(path)))
                    .contains(line.number()))
        .sorted(Comparator.comparing(SourceLine::path).thenComparingInt(SourceLine::number))
        .toList();
  }

  private @Nullable SourceLine lineOf(StackFrame frame) {
    Class<?> owner = frame.getDeclaringClass();
    return hasCodeOf(owner) && !isBridge(frame)
        ? lineIn(parse(owner), frame.getLineNumber())
        : null;
  }

  private static @Nullable SourceLine lineIn(ClassNode owner, int number) {
    String path = SourceLine.pathOf(owner);
    return path == null || number <= 0 ? null : new SourceLine(path, number);
  }

  /**
   * Whether the frame is a bridge method, which the compiler attributes to the line of the class
   * declaration.
   */
  private boolean isBridge(StackFrame frame) {
    return parse(frame.getDeclaringClass()).methods.stream()
        .anyMatch(
            method ->
                (method.access & Opcodes.ACC_BRIDGE) != 0
                    && method.name.equals(frame.getMethodName())
                    && method.desc.equals(frame.getDescriptor()));
  }

  private boolean hasCodeOf(Class<?> type) {
    return isInModel(type)
        || (type.getClassLoader() instanceof ProtocolLoader
            && usersClasses.containsKey(type.getName()));
  }

  private ClassNode parse(Class<?> type) {
    if (!isInModel(type)) {
      return Objects.requireNonNull(usersClasses.get(type.getName()));
    }
    return modelClasses.computeIfAbsent(type.getName(), name -> ModelLoader.parse(name, 0));
  }
}
