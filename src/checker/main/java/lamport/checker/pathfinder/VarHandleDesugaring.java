package lamport.checker.pathfinder;

import lamport.jpf.library.PlainHandle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Turns each access through a VarHandle, whatever its signature, into one of {@link PlainHandle}.
 */
final class VarHandleDesugaring {
  private VarHandleDesugaring() {}

  static void rewrite(ClassNode type) {
    for (var site : Instructions.in(type, MethodInsnNode.class)) {
      MethodInsnNode call = site.instruction();
      if (call.owner.equals("java/lang/invoke/VarHandle")
          && call.getOpcode() == Opcodes.INVOKEVIRTUAL) {
        site.replace(code -> writeAccess(code, call));
      }
    }
  }

  private static void writeAccess(GeneratorAdapter code, MethodInsnNode call) {
    String operation =
        call.name
            .replace("weakCompare", "compare")
            .replaceFirst("(Volatile|Acquire|Release|Opaque|Plain)$", "");
    Instructions.packOperands(code, Type.getArgumentTypes(call.desc));
    code.invokeVirtual(
        Type.getType(PlainHandle.class), Method.getMethod("Object " + operation + "(Object[])"));
    Type result = Type.getReturnType(call.desc);
    if (result.getSort() == Type.VOID) {
      code.pop();
    } else {
      code.unbox(result);
    }
  }
}
