package lamport.checker.guard;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import lamport.semantics.runtime.CheckedCall;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Inserts calls to the {@link Hooks} into a class. A hook acts only when it is reached, so code
 * that never runs, such as a {@code main} method, is never refused. No branch is added, so the
 * compiler's stack map frames stay valid.
 */
final class Instrumenter implements Opcodes {
  /** The prefix of the generated methods that replace method references. */
  static final String BRIDGE = "lamport$bridge$";

  private final Hierarchy hierarchy;

  private final ClassNode type = new ClassNode();

  Instrumenter(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  static InsnList refusal(String explanation) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(explanation));
    code.add(hook("refuse", "(Ljava/lang/String;)V"));
    return code;
  }

  static MethodInsnNode hook(String name, String descriptor) {
    return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(Hooks.class), name, descriptor);
  }

  byte[] instrument(byte[] original, LineProbes probes) {
    new ClassReader(original).accept(type, 0);
    boolean hasStatics = type.fields.stream().anyMatch(field -> (field.access & ACC_STATIC) != 0);
    if (hasStatics && type.methods.stream().noneMatch(method -> method.name.equals("<clinit>"))) {
      MethodNode initializer = newMethod(ACC_STATIC, "<clinit>", "()V");
      initializer.visitInsn(RETURN);
      type.methods.add(initializer);
    }
    // Guarding a method may append bridge methods, which this loop then guards as well.
    for (int i = 0; i < type.methods.size(); i++) {
      guard(type.methods.get(i));
    }

    probes.weaveInto(type);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  private void guard(MethodNode method) {
    TimeCalls.redirect(type, method);
    InsnList code = method.instructions;
    Set<LabelNode> passed = new HashSet<>();
    Set<LabelNode> loopHeads = new HashSet<>();
    int line = 0;
    MethodInClass whole = new MethodInClass(type, method);
    for (AbstractInsnNode instruction : code.toArray()) {
      MethodInsnNode called = MethodInClass.callIn(instruction);
      if (called != null) {
        code.insertBefore(instruction, usageHooks(called));
      }
      if (instruction instanceof LabelNode label) {
        passed.add(label);
      } else if (instruction instanceof LineNumberNode number) {

        line = number.line;
      } else if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
        loopHeads.add(jump.label);
        code.insertBefore(jump, hook("tick", "()V"));
      } else if (instruction instanceof MethodInsnNode call) {
        guard(whole, call);
      } else if (instruction instanceof InvokeDynamicInsnNode site) {

        bridge(site, line, method.name);
      } else if (instruction instanceof FieldInsnNode field && isOuterRead(field)) {
        code.insert(field, hook("outer", "(Ljava/lang/Object;)V"));
        code.insert(field, new InsnNode(DUP));
      } else if (instruction instanceof FieldInsnNode field && isGlobalLogger(field)) {
        MethodInsnNode call =
            new MethodInsnNode(INVOKESTATIC, field.owner, "getGlobal", "()" + field.desc);
        code.set(field, call);
        guard(whole, call);
      } else if (instruction.getOpcode() == RETURN && method.name.equals("<clinit>")) {
        code.insertBefore(instruction, new LdcInsnNode(Type.getObjectType(type.name)));
        code.insertBefore(instruction, hook("initialized", "(Ljava/lang/Class;)V"));
      }
    }
    if (code.size() > 0) {
      prepend(method, entryHooks(whole), loopHeads);
    }
  }

  /**
   * Reports a call to {@link ModelUses} or {@link ClauseRuns}. The protocol's own code cannot keep
   * these records, since under Java PathFinder they would become part of the state.
   */
  private InsnList usageHooks(MethodInsnNode call) {
    InsnList hooks = new InsnList();
    if (call.owner.startsWith("lamport/model/")
        && (call.name.equals("<init>") || call.getOpcode() == INVOKESTATIC)) {
      hooks.add(new LdcInsnNode(Type.getObjectType(type.name)));
      hooks.add(new LdcInsnNode(Type.getObjectType(call.owner)));
      hooks.add(hook("uses", "(Ljava/lang/Class;Ljava/lang/Class;)V"));
    } else if (call.owner.equals(Type.getInternalName(CheckedCall.class))
        && call.name.equals("ran")) {
      hooks.add(new InsnNode(DUP));
      hooks.add(new LdcInsnNode(Type.getObjectType(type.name)));
      hooks.add(hook("ran", "(ILjava/lang/Class;)V"));
    }
    return hooks;
  }

  private InsnList entryHooks(MethodInClass code) {
    InsnList hooks = new InsnList();
    hooks.add(hook("tick", "()V"));
    if (code.method().name.equals("<clinit>")) {
      hooks.add(hook("initializing", "()V"));
    } else if (code.method().name.equals("<init>")) {
      hooks.add(refusalOfInheritedHazards());
    }
    return hooks;
  }

  /**
   * Inserts hooks at the start of a method. They become part of its first line and of its
   * parameters' scopes, so that a breakpoint on that line stops only once and shows the parameters.
   */
  private static void prepend(MethodNode method, InsnList hooks, Set<LabelNode> loopHeads) {
    InsnList code = method.instructions;
    AbstractInsnNode oldStart = code.getFirst();
    LabelNode start = new LabelNode();
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof LineNumberNode first) {
        hooks.insert(new LineNumberNode(first.line, start));
        if (first.start.equals(oldStart) && !loopHeads.contains(first.start)) {
          code.remove(first);
        }
        break;
      }
    }
    for (LocalVariableNode variable :
        Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of())) {
      variable.start = variable.start.equals(oldStart) ? start : variable.start;
    }
    hooks.insert(start);
    code.insert(hooks);
  }

  private void guard(MethodInClass code, MethodInsnNode call) {
    String owner = hierarchy.libraryOwner(call.owner, call.name, call.desc);
    if (owner != null) {
      new LibraryCall(code, call, owner).guard();
    }
  }

  private InsnList refusalOfInheritedHazards() {
    for (MethodInsnNode call : hierarchy.inheritedImplementations(type.name)) {
      Hazard hazard = LibraryPolicy.hazardOf(hierarchy.librarySignature(call));
      if (hazard != null) {
        return refusal(hazard.explain(MethodInClass.nameOf(call.owner, call.name)));
      }
    }
    return new InsnList();
  }

  private static boolean isGlobalLogger(FieldInsnNode field) {
    return field.owner.equals("java/util/logging/Logger") && field.name.equals("global");
  }

  private static boolean isOuterRead(FieldInsnNode field) {
    return field.getOpcode() == GETFIELD && field.name.startsWith("this$");
  }

  /** Turns a reference such as {@code System::nanoTime} into a plain call that can be guarded. */
  private void bridge(InvokeDynamicInsnNode site, int line, String within) {
    Handle target = MethodInClass.bodyOf(site);
    if (target == null
        || target.getTag() == H_INVOKESPECIAL
        || hierarchy.libraryOwner(target.getOwner(), target.getName(), target.getDesc()) == null) {
      return;
    }
    Type owner = Type.getObjectType(target.getOwner());
    boolean constructs = target.getTag() == H_NEWINVOKESPECIAL;
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (!constructs && target.getTag() != H_INVOKESTATIC) {
      Type[] captured = Type.getArgumentTypes(site.desc);
      parameters.add(0, captured.length > 0 ? captured[0] : owner);
    }
    Type result = constructs ? owner : Type.getReturnType(target.getDesc());
    String descriptor = Type.getMethodDescriptor(result, parameters.toArray(new Type[0]));
    String name = BRIDGE + type.methods.size() + "$" + within.replaceAll("[<>]", "");
    MethodNode bridge = newMethod(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, name, descriptor);
    LabelNode start = new LabelNode();
    bridge.instructions.add(start);
    bridge.instructions.add(new LineNumberNode(line, start));
    if (constructs) {
      bridge.visitTypeInsn(NEW, target.getOwner());
      bridge.visitInsn(DUP);
    }
    for (Type parameter : parameters) {
      bridge.visitVarInsn(parameter.getOpcode(ILOAD), bridge.maxLocals);
      bridge.maxLocals += parameter.getSize();
    }
    bridge.instructions.add(MethodInClass.callOf(target));
    bridge.visitInsn(result.getOpcode(IRETURN));
    type.methods.add(bridge);
    boolean inInterface = (type.access & ACC_INTERFACE) != 0;
    site.bsmArgs[MethodInClass.LAMBDA_BODY] =
        new Handle(H_INVOKESTATIC, type.name, name, descriptor, inInterface);
  }

  @SuppressWarnings("nullness:argument") // ASM takes null for "no signature, no exceptions".
  private static MethodNode newMethod(int access, String name, String descriptor) {
    return new MethodNode(access, name, descriptor, null, null);
  }
}
