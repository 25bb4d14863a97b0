package lamport.checker.pathfinder;

import java.util.Set;
import lamport.jpf.Gaps;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Inserts a call of {@link Gaps#passOn} at the start of each catch block. When JPF lacks a method
 * it throws an ordinary exception, and code that caught it would continue in a way that is
 * impossible on a real JVM.
 */
final class GapChecks {
  private static final String DESCRIPTOR = "(Ljava/lang/Throwable;)Ljava/lang/Throwable;";

  /** The tool catches these on purpose, and a protocol may not reflect. */
  private static final Set<String> OF_REFLECTION =
      Set.of("java/lang/NoSuchMethodException", "java/lang/ReflectiveOperationException");

  private GapChecks() {}

  static void addTo(ClassNode type) {
    for (MethodNode method : type.methods) {
      method.tryCatchBlocks.stream()
          .filter(block -> block.type != null) // A finally block rethrows the exception.
          .filter(block -> !OF_REFLECTION.contains(block.type))
          .map(block -> block.handler)
          .distinct()
          .forEach(handler -> method.instructions.insert(handler, check()));
    }
  }

  private static AbstractInsnNode check() {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, Type.getInternalName(Gaps.class), "passOn", DESCRIPTOR);
  }
}
