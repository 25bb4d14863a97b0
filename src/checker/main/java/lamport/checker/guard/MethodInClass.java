package lamport.checker.guard;

import java.util.List;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** One method of a protocol, with its class. */
record MethodInClass(ClassNode type, MethodNode method) {
  /** The index of a lambda's implementation method among the bootstrap arguments. */
  static final int LAMBDA_BODY = 1;

  List<AbstractInsnNode> instructions() {
    return List.of(method.instructions.toArray());
  }

  /** The method's calls. A lambda or a method reference counts as one. */
  Stream<MethodInsnNode> calls() {
    return instructions().stream().flatMap(one -> Stream.<MethodInsnNode>ofNullable(callIn(one)));
  }

  /**
   * The call that an instruction makes. For an instruction that creates a lambda, it is the call
   * that the lambda will make. For any other instruction it is null.
   */
  static @Nullable MethodInsnNode callIn(AbstractInsnNode instruction) {
    Handle body = instruction instanceof InvokeDynamicInsnNode site ? bodyOf(site) : null;
    return body != null ? callOf(body) : instruction instanceof MethodInsnNode call ? call : null;
  }

  static @Nullable Handle bodyOf(InvokeDynamicInsnNode site) {
    boolean isLambda = site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory");
    return isLambda && site.bsmArgs[LAMBDA_BODY] instanceof Handle body ? body : null;
  }

  static MethodInsnNode callOf(Handle target) {
    int opcode =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          case Opcodes.H_NEWINVOKESPECIAL, Opcodes.H_INVOKESPECIAL -> Opcodes.INVOKESPECIAL;
          default -> Opcodes.INVOKEVIRTUAL;
        };
    return new MethodInsnNode(
        opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
  }

  /** Identifies the method, even across separate parses of its class. */
  String key() {
    return type.name + "." + method.name + method.desc;
  }

  /**
   * The place of an instruction, as {@code "Mine.java:12"}, or the method's name if the class has
   * no line numbers.
   */
  String place(AbstractInsnNode instruction) {
    for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode number && type.sourceFile != null) {
        return type.sourceFile + ":" + number.line;
      }
    }
    return nameOf(type.name, method.name);
  }

  /** A member as its author knows it: {@code Mine.queue} or {@code new Date}. */
  static String nameOf(String owner, String member) {
    String type = owner.substring(owner.lastIndexOf('/') + 1);
    return member.equals("<init>") ? "new " + type : type + "." + member;
  }
}
