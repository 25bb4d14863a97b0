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
 * Starts each catch block with {@link Gaps#passOn}. JPF throws an ordinary exception at a method
 * that it lacks, and code that caught it would go on as the real JVM never does.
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
          .filter(block -> block.type != null) // A finally block throws it again.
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
