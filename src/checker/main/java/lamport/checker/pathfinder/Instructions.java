package lamport.checker.pathfinder;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Helpers that find and generate bytecode. JPF does not verify classes, so no stack map frames are
 * kept.
 */
final class Instructions {
  static final Type OBJECT = Type.getType(Object.class);

  /** One instruction, in its method. */
  record Site<T extends AbstractInsnNode>(MethodNode method, T instruction) {
    void replace(Consumer<GeneratorAdapter> writer) {
      MethodNode scratch = new MethodNode();
      writer.accept(new GeneratorAdapter(scratch, method.access, method.name, method.desc));
      method.instructions.insert(instruction, scratch.instructions);
      method.instructions.remove(instruction);
    }
  }

  private Instructions() {}

  static <T extends AbstractInsnNode> List<Site<T>> in(ClassNode type, Class<T> kind) {
    List<Site<T>> sites = new ArrayList<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (kind.isInstance(instruction)) {
          sites.add(new Site<>(method, kind.cast(instruction)));
        }
      }
    }
    return sites;
  }

  /** Returns the invokedynamic instructions whose bootstrap method is in the given class. */
  static List<Site<InvokeDynamicInsnNode>> linkedBy(Class<?> factory, ClassNode type) {
    return in(type, InvokeDynamicInsnNode.class).stream()
        .filter(site -> site.instruction.bsm.getOwner().equals(Type.getInternalName(factory)))
        .toList();
  }

  @SuppressWarnings("nullness:argument") // ASM takes null for no generics and no exceptions.
  static GeneratorAdapter addMethod(ClassNode type, int access, String name, String descriptor) {
    MethodNode method = new MethodNode(access, name, descriptor, null, null);
    type.methods.add(method);
    return new GeneratorAdapter(method, access, name, descriptor);
  }

  /** Makes an empty class that is named after the host class, and has the same source file. */
  static ClassNode companionOf(ClassNode host, String suffix) {
    ClassNode type = new ClassNode();
    type.access = Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;
    type.name = host.name + suffix;
    type.superName = OBJECT.getInternalName();
    type.sourceFile = host.sourceFile;
    return type;
  }

  /** Replaces the operands on top of the stack by an array of them, boxed. */
  static void packOperands(GeneratorAdapter code, Type[] operands) {
    code.push(operands.length);
    code.newArray(OBJECT);
    for (int i = operands.length - 1; i >= 0; i--) {
      code.swap(operands[i], OBJECT);
      code.valueOf(operands[i]);
      code.swap();
      code.dupX1();
      code.swap();
      code.push(i);
      code.swap();
      code.arrayStore(OBJECT);
    }
  }
}
