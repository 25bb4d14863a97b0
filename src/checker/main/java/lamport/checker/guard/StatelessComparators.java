package lamport.checker.guard;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Recognizes {@code static final Comparator<T> ORDER = Comparator.comparing(...)}. It is the static
 * field that protocols have most often, and threads can share it without a lock.
 */
final class StatelessComparators implements Opcodes {
  private static final String COMPARATOR = Type.getInternalName(Comparator.class);

  private StatelessComparators() {}

  /** True only if the class's initializer makes no object at all but lambdas and comparators. */
  static boolean holdsOne(ClassNode type, FieldNode field) {
    int constant = ACC_STATIC | ACC_FINAL;
    return (field.access & constant) == constant
        && field.desc.equals(Type.getDescriptor(Comparator.class))
        && type.methods.stream()
            .filter(method -> method.name.equals("<clinit>"))
            .flatMap(method -> Stream.of(method.instructions.toArray()))
            .allMatch(instruction -> bringsNoState(instruction, type));
  }

  private static boolean bringsNoState(AbstractInsnNode instruction, ClassNode type) {
    if (instruction instanceof MethodInsnNode call) {
      return (call.owner.equals(COMPARATOR) && !call.name.equals("compare"))
          || call.name.equals("desiredAssertionStatus");
    } else if (instruction instanceof FieldInsnNode field) {
      return field.owner.equals(type.name);
    }
    return !List.of(NEW, NEWARRAY, ANEWARRAY, MULTIANEWARRAY).contains(instruction.getOpcode());
  }
}
