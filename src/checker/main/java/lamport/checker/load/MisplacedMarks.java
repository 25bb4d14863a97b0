package lamport.checker.load;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lamport.io.BadInput;
import lamport.model.Durable;
import lamport.model.LocalAction;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Refuses a {@link LocalAction} or a {@link Durable} that a check would ignore. */
final class MisplacedMarks {
  private static final String ACTION = Type.getDescriptor(LocalAction.class);
  private static final String DURABLE = Type.getDescriptor(Durable.class);

  private MisplacedMarks() {}

  /** The function loads one of the classes by its binary name. */
  static void requireNone(
      Class<?> protocol,
      ProblemKind kind,
      Map<String, byte[]> classes,
      Function<String, Class<?>> loader) {
    classes.forEach(
        (name, code) -> {
          if (Predicates.mentions(code, ACTION) || Predicates.mentions(code, DURABLE)) {
            Class<?> owner = loader.apply(name);
            boolean isOwn = owner.isAssignableFrom(protocol);
            // Another protocol in the same files has marks of its own.
            if (isOwn || ProblemKind.of(owner) == null) {
              requireNoneIn(ClassFiles.parse(code), isOwn, protocol, kind);
            }
          }
        });
  }

  private static void requireNoneIn(
      ClassNode type, boolean isOwn, Class<?> protocol, ProblemKind kind) {
    for (MethodNode method : type.methods) {
      if (has(method.visibleAnnotations, ACTION) && kind != ProblemKind.PROTOCOL) {
        throw refusal(
            type,
            method.name,
            "@LocalAction is only for a ProtocolProcess, and this is checked as a " + kind);
      } else if (has(method.visibleAnnotations, ACTION) && !isOwn) {
        throw refusal(
            type,
            method.name,
            "@LocalAction is for the methods of "
                + protocol.getSimpleName()
                + " itself. Call this from one of those");
      }
    }
    for (FieldNode field : type.fields) {
      if (has(field.visibleAnnotations, DURABLE)
          && (!isOwn || (field.access & Opcodes.ACC_STATIC) != 0)) {
        throw refusal(
            type,
            field.name,
            "@Durable is for the instance fields of "
                + protocol.getSimpleName()
                + " itself. A restart keeps all that those refer to");
      }
    }
  }

  private static boolean has(@Nullable List<AnnotationNode> marks, String wanted) {
    return marks != null && marks.stream().anyMatch(mark -> mark.desc.equals(wanted));
  }

  private static BadInput refusal(ClassNode type, String member, String why) {
    return new BadInput(type.name.replaceFirst(".*[/$]", "") + "." + member + ": " + why);
  }
}
