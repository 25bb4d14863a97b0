package lamport.translator.bytecode;

import java.util.ArrayList;
import java.util.List;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Untranslatable;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Finds the code that a call runs, and runs it in place. */
public record MethodCalls(Machine machine) {
  private static final int DEEPEST = 60;

  /** Calls an instance method. {@code method} is its name followed by its descriptor. */
  public Symbolic on(Symbolic receiver, String method, Symbolic... arguments) {
    int split = method.indexOf('(');
    return machine.dereference(
        receiver,
        one ->
            dispatch(one, method.substring(0, split), method.substring(split), List.of(arguments)));
  }

  /** Does what an invoke instruction does. The receiver, if there is one, is the first argument. */
  public Symbolic invoke(
      int opcode, String owner, String name, String descriptor, List<Symbolic> arguments) {
    if (opcode == Opcodes.INVOKESTATIC) {
      return direct(new ModelledCall(owner, name, descriptor, Referent.NULL, arguments));
    }
    MethodCode declared = machine.classes.resolve(owner, name, descriptor);
    boolean isDirect =
        opcode == Opcodes.INVOKESPECIAL || (declared != null && declared.has(Opcodes.ACC_PRIVATE));
    List<Symbolic> rest = arguments.subList(1, arguments.size());
    return machine.dereference(
        arguments.get(0),
        one -> {
          if (isDirect) {
            return direct(new ModelledCall(owner, name, descriptor, one, rest));
          }
          requireOverriding(declared, one);
          return dispatch(one, name, descriptor, rest);
        });
  }

  /** Runs a method's bytecode. */
  public Symbolic run(MethodCode code, List<Symbolic> arguments) {
    if (code.method().instructions.size() == 0) {
      throw unknown(code.owner().name, code.method().name);
    } else if (machine.callStack.size() > DEEPEST) {
      throw machine.heap.refusal("a method calls itself. Use a loop over the processes.");
    }
    machine.callStack.push(code);
    try {
      return machine.when(machine.table.of(1), () -> new MethodRun(machine, code).run(arguments));
    } finally {
      machine.callStack.pop();
    }
  }

  /** The refusal of a library member. It names the one that the protocol's own code uses. */
  public Untranslatable unknown(String owner, String member) {
    String usedOwner = owner;
    String used = member;
    for (MethodCode caller : machine.callStack) {
      if (!ClassRepository.isFromJdk(caller.owner().name)) {
        break;
      }
      usedOwner = caller.owner().name;
      used = caller.method().name;
    }
    String type = ObjectType.of(usedOwner).simpleName();
    return machine.heap.refusal(
        (used.equals("<init>") ? "new " + type : type + "." + used)
            + " is not covered here. Keep to numbers, flags, enums and records, and to arrays, sets"
            + " and maps with one entry for each process.");
  }

  private Symbolic dispatch(
      Referent receiver, String name, String descriptor, List<Symbolic> arguments) {
    if (receiver.type().variant() instanceof LambdaCode lambda
        && lambda.name().equals(name)
        && lambda.descriptor().equals(descriptor)) {
      return lambda.call(machine, receiver, arguments);
    }
    return direct(new ModelledCall(receiver.type().name(), name, descriptor, receiver, arguments));
  }

  private Symbolic direct(ModelledCall call) {
    MethodCode code = machine.classes.resolve(call.owner(), call.name(), call.descriptor());
    if (code == null
        || code.has(Opcodes.ACC_ABSTRACT)
        || ClassRepository.isFromJdk(code.owner().name)) {
      Symbolic result = machine.library.call(machine, call);
      if (result != null) {
        return result;
      } else if (code == null || !machine.library.isPlainJava(code.owner().name)) {
        throw unknown(call.owner(), call.name());
      }
    } else if (code.has(Opcodes.ACC_STATIC)) {
      new StaticFields(machine).initialize(code.owner().name);
    }
    List<Symbolic> arguments = new ArrayList<>(call.arguments());
    if (!code.has(Opcodes.ACC_STATIC)) {
      arguments.add(0, machine.reference(call.receiver()));
    }
    return run(code, arguments);
  }

  /** A method without a modifier is not overridden by one of the same name in another package. */
  private void requireOverriding(@Nullable MethodCode declared, Referent receiver) {
    if (declared == null) {
      return;
    }
    MethodNode method = declared.method();
    MethodCode found = machine.classes.resolve(receiver.type().name(), method.name, method.desc);
    int visible = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;
    if (found != null
        && !(declared.has(visible) && found.has(visible))
        && !packageOf(found).equals(packageOf(declared))) {
      throw machine.heap.refusal(
          "classes of two packages each have a method " + method.name + ". Rename one.");
    }
  }

  static String packageOf(MethodCode code) {
    String name = code.owner().name;
    return name.substring(0, name.lastIndexOf('/') + 1);
  }
}
