package lamport.checker.load;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import lamport.checker.guard.GuardedProtocol;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.SourceError;
import lamport.model.Eventually;
import lamport.model.GlobalState;
import lamport.model.Invariant;
import lamport.model.Reachable;
import lamport.semantics.Contracts;
import lamport.semantics.Eventuality;
import lamport.semantics.Requirement;
import lamport.semantics.StatePredicate;
import lamport.specs.MessageBound;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the methods with {@link Invariant}, {@link Reachable} or {@link Eventually}, and makes
 * requirements of them.
 */
final class Predicates {
  /** The search needs one bit for each requirement, and the built-in ones take some of the bits. */
  private static final int MOST = 16;

  private static final Set<String> MARKS =
      Set.of(
          Type.getDescriptor(Invariant.class),
          Type.getDescriptor(Reachable.class),
          Type.getDescriptor(Eventually.class));
  private static final String SIGNATURE = "(" + Type.getDescriptor(GlobalState.class) + ")Z";

  /** The built-in requirements that belong to no particular problem. Their names are taken. */
  private static final List<Requirement> GENERAL =
      List.of(
          Contracts.INSTANCE, Requirement.NO_EXCEPTION, Requirement.unresolved(MessageBound.NAME));

  /** A method with one of those annotations, as read from its class file. */
  record Marked(ClassNode type, MethodNode method) {
    String name() {
      return method.name;
    }

    String className() {
      return type.name.replace('/', '.');
    }

    /** Returns "File.java:12", or the name of the class if its class file has no line numbers. */
    String place() {
      return line() < 0 ? className() : type.sourceFile + ":" + line();
    }

    BadInput error(FailureKind kind, String why) {
      if (line() < 0) {
        return new BadInput(kind, place() + ": " + why);
      }
      SourceError error = new SourceError(type.sourceFile, line(), -1, why);
      return CompileErrors.at(kind, "a predicate cannot be checked:", error);
    }

    /**
     * The line of the first statement, or -1. Class files do not record that of the declaration.
     */
    private int line() {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode number && type.sourceFile != null) {
          return number.line;
        }
      }
      return -1;
    }

    long marks() {
      return method.visibleAnnotations == null
          ? 0
          : method.visibleAnnotations.stream().filter(mark -> MARKS.contains(mark.desc)).count();
    }
  }

  private final GuardedProtocol protocol;
  private final ClassLoader loader;
  private final SpecChoice spec;
  private final boolean readChannels;
  private final List<Requirement> found = new ArrayList<>();

  Predicates(
      GuardedProtocol protocol, ClassLoader loader, Map<String, byte[]> classes, SpecChoice spec) {
    this.protocol = protocol;
    this.loader = loader;
    this.spec = spec;
    readChannels = classes.values().stream().anyMatch(code -> mentions(code, "channel"));
  }

  static List<Marked> in(Map<String, byte[]> classes) {
    return classes.values().stream()
        .filter(code -> MARKS.stream().anyMatch(mark -> mentions(code, mark)))
        .map(ClassFiles::parse)
        .flatMap(type -> type.methods.stream().map(method -> new Marked(type, method)))
        .filter(one -> one.marks() > 0)
        .toList();
  }

  /**
   * Makes the requirements. If the specification and the protocol both have a predicate of one
   * name, the specification's is checked.
   */
  List<Requirement> of(List<Marked> specified, List<Marked> own, Consumer<String> notes) {
    specified.forEach(one -> add(one, true, notes));
    for (Marked one : own) {
      if (specified.stream().noneMatch(other -> other.name().equalsIgnoreCase(one.name()))) {
        add(one, false, notes);
      } else {
        notes.accept(
            "checked the specification's " + one.name() + ", and not that of " + one.place());
      }
    }
    if (found.stream()
            .filter(one -> one instanceof StatePredicate || one instanceof Eventuality)
            .count()
        > MOST) {
      throw new BadInput(
          "one check takes " + MOST + " predicates at most; choose some with --properties");
    }
    return found;
  }

  private void add(Marked one, boolean isSpecified, Consumer<String> notes) {
    boolean isBuiltIn =
        isNamed(one, protocol.problem.requirements)
            || isNamed(one, GENERAL)
            || isNamed(one, spec.bounds());
    if (isBuiltIn && !isSpecified && spec.isSelective()) {
      return; // The name that was asked for means the built-in property.
    } else if (!spec.asksFor(one.name())) {
      if (!isBuiltIn && !isNamed(one, found)) {
        found.add(Requirement.unresolved(one.name()));
      }
      return;
    }
    String slip =
        isBuiltIn || isNamed(one, found)
            ? "another property has that name; rename the method"
            : slipIn(one);
    // In grading, a mistake in the specification is the teacher's, and must not cost the student
    // points.
    FailureKind kind = isSpecified ? FailureKind.NEEDS_REVIEW : FailureKind.INVALID;
    if (slip != null) {
      throw one.error(kind, one.name() + ": " + slip);
    }
    Method method = reflect(one);
    Class<?> about = processClassOf(method);
    if (about.isAssignableFrom(protocol.type)) {
      Eventually promise = method.getAnnotation(Eventually.class);
      boolean isGoal = method.isAnnotationPresent(Reachable.class);
      found.add(
          promise == null
              ? new StatePredicate(method, isGoal, protocol.problem, one.place(), readChannels)
              : new Eventuality(
                  method,
                  triggerOf(one, promise.after(), kind),
                  protocol.problem,
                  one.place(),
                  readChannels));
      return;
    }
    String misfit =
        "%s is about %s, and %s is none"
            .formatted(one.name(), about.getSimpleName(), protocol.type.getSimpleName());
    if (isSpecified) {
      throw one.error(FailureKind.NEEDS_REVIEW, misfit);
    }
    notes.accept(one.place() + ": " + misfit + ", so it was passed over");
  }

  /**
   * Returns the method that {@code after} names, which stands in the same class, or null if it
   * names none.
   */
  private @Nullable Method triggerOf(Marked one, String after, FailureKind ifMissing) {
    if (after.isEmpty()) {
      return null;
    }
    for (MethodNode other : one.type.methods) {
      if (other.name.equals(after) && isPredicate(other)) {
        return reflect(new Marked(one.type, other));
      }
    }
    throw one.error(
        ifMissing,
        "%s: after = \"%s\" needs a method `static boolean %s(GlobalState<Mine, Msg> s)` in the same class"
            .formatted(one.name(), after, after));
  }

  private static boolean isPredicate(MethodNode method) {
    return (method.access & Opcodes.ACC_STATIC) != 0 && method.desc.equals(SIGNATURE);
  }

  private static boolean isNamed(Marked one, List<Requirement> requirements) {
    return requirements.stream().anyMatch(other -> other.name.equalsIgnoreCase(one.name()));
  }

  private static @Nullable String slipIn(Marked one) {
    if (one.marks() > 1) {
      return "it has more than one of @Invariant, @Reachable and @Eventually; write a method for each";
    }
    return isPredicate(one.method)
        ? null
        : "declare it as `static boolean "
            + one.name()
            + "(GlobalState<Mine, Msg> s)`, with your own classes for Mine and Msg";
  }

  private Method reflect(Marked one) {
    try {
      return Class.forName(one.className(), false, loader)
          .getDeclaredMethod(one.name(), GlobalState.class);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new BadInput(
          one.className() + " cannot be loaded (" + e + "); give all the classes it uses", e);
    }
  }

  /** Returns the P of the method's {@code GlobalState<P, M>}, or Object if P is not a class. */
  private static Class<?> processClassOf(Method method) {
    java.lang.reflect.Type type =
        method.getGenericParameterTypes()[0] instanceof ParameterizedType state
            ? state.getActualTypeArguments()[0]
            : Object.class;
    type = type instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : type;
    type = type instanceof ParameterizedType generic ? generic.getRawType() : type;
    return type instanceof Class<?> plain ? plain : Object.class;
  }

  /** A quick test without parsing: a class file contains each name that it uses as plain text. */
  static boolean mentions(byte[] code, String name) {
    return new String(code, StandardCharsets.ISO_8859_1).contains(name);
  }
}
