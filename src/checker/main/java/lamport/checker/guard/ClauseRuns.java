package lamport.checker.guard;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import lamport.semantics.runtime.CheckedCall;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Which of a protocol's JML clauses have been checked so far, by their numbers. */
public final class ClauseRuns {
  private final Set<Integer> ran = ConcurrentHashMap.newKeySet();

  ClauseRuns() {}

  /** The code itself keeps no note, since under Java PathFinder that would be part of the state. */
  static void weaveInto(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call
            && call.owner.equals(Type.getInternalName(CheckedCall.class))
            && call.name.equals("ran")) {
          InsnList code = new InsnList();
          code.add(new InsnNode(Opcodes.DUP));
          code.add(new LdcInsnNode(Type.getObjectType(type.name)));
          code.add(Instrumenter.hook("ran", "(ILjava/lang/Class;)V"));
          method.instructions.insertBefore(instruction, code);
        }
      }
    }
  }

  void add(int clause) {
    if (!ran.contains(clause)) { // Adding would lock, at each step of a search.
      ran.add(clause);
    }
  }

  public boolean contains(int clause) {
    return ran.contains(clause);
  }
}
