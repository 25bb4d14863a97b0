package lamport.checker.guard;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The classes of {@code lamport.model} whose constructors or static methods a user's code has
 * called. A subclass calls a constructor too. Code that never runs adds nothing.
 */
public final class ModelUses {
  /** By the binary name of the caller. */
  private final Map<String, Set<Class<?>>> used = new ConcurrentHashMap<>();

  ModelUses() {}

  static void weaveInto(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        MethodInsnNode call = MethodInClass.callIn(instruction);
        if (call != null
            && call.owner.startsWith("lamport/model/")
            && (call.name.equals("<init>") || call.getOpcode() == Opcodes.INVOKESTATIC)) {
          InsnList code = new InsnList();
          code.add(new LdcInsnNode(Type.getObjectType(type.name)));
          code.add(new LdcInsnNode(Type.getObjectType(call.owner)));
          code.add(Instrumenter.hook("uses", "(Ljava/lang/Class;Ljava/lang/Class;)V"));
          method.instructions.insertBefore(instruction, code);
        }
      }
    }
  }

  void add(Class<?> caller, Class<?> called) {
    Set<Class<?>> own =
        used.computeIfAbsent(caller.getName(), name -> ConcurrentHashMap.newKeySet());
    if (!own.contains(called)) { // Adding would lock, at each message that a search sends.
      own.add(called);
    }
  }

  /** The top-level classes that those of the given binary names have used so far. */
  public Set<Class<?>> by(Collection<? extends String> callers) {
    Set<Class<?>> all = new HashSet<>();
    for (String caller : callers) {
      used.getOrDefault(caller, Set.of()).forEach(called -> all.add(called.getNestHost()));
    }
    return all;
  }
}
