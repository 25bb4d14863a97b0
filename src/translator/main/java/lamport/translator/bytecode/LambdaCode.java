package lamport.translator.bytecode;

import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lamport.translator.expr.Expr;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * What a lambda or a method reference runs.
 *
 * @param name the interface's method that it implements
 * @param descriptor that method's erased descriptor
 * @param instantiated that method's type here, to which the arguments are cast
 * @param captured how many values it took with it, which are its fields
 */
record LambdaCode(
    String name,
    String descriptor,
    Type instantiated,
    Handle target,
    int captured,
    boolean isSerializable) {
  private static final Map<Type, String> BOXES =
      Map.of(
          Type.BOOLEAN_TYPE, "Boolean",
          Type.BYTE_TYPE, "Byte",
          Type.CHAR_TYPE, "Character",
          Type.SHORT_TYPE, "Short",
          Type.INT_TYPE, "Integer",
          Type.LONG_TYPE, "Long",
          Type.FLOAT_TYPE, "Float",
          Type.DOUBLE_TYPE, "Double");

  static Symbolic create(Machine machine, InvokeDynamicInsnNode site, List<Symbolic> captured) {
    String descriptor = ((Type) site.bsmArgs[0]).getDescriptor();
    int flags = site.bsmArgs.length > 3 ? (Integer) site.bsmArgs[3] : 0;
    if ((flags & LambdaMetafactory.FLAG_MARKERS) != 0) {
      throw machine.heap.refusal("a lambda is cast to several interfaces. Give it one.");
    }
    boolean isSerializable = (flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0;
    LambdaCode code =
        new LambdaCode(
            site.name,
            descriptor,
            (Type) site.bsmArgs[2],
            (Handle) site.bsmArgs[1],
            captured.size(),
            isSerializable);
    HeapObject lambda =
        machine.heap.newObject(
            new ObjectType(Type.getReturnType(site.desc).getInternalName(), code));
    for (int at = 0; at < captured.size(); at++) {
      machine.heap.addField(lambda, "#" + at, captured.get(at));
    }
    return machine.reference(lambda);
  }

  Symbolic call(Machine machine, Referent lambda, List<Symbolic> arguments) {
    boolean isConstructor = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (target.getTag() != Opcodes.H_INVOKESTATIC && !isConstructor) {
      wanted.add(0, Type.getObjectType(target.getOwner()));
    }
    List<Symbolic> all = new ArrayList<>();
    for (int at = 0; at < captured; at++) {
      // What a lambda has captured never changes, so this counts as no read of the heap.
      all.add(
          lambda instanceof HeapObject object
              ? object.slot("#" + at).value
              : machine.objects().get(lambda, "#" + at));
    }
    Type[] given = Type.getArgumentTypes(descriptor);
    for (int at = 0; at < given.length; at++) {
      Type type = instantiated.getArgumentTypes()[at];
      Symbolic argument = arguments.get(at);
      if (!type.equals(given[at])) {
        Expr fits = machine.objects().cast(argument, type.getInternalName());
        argument = fits.isFalse() ? Symbolic.NONE : argument.given(fits);
      }
      all.add(convert(machine, argument, given[at], wanted.get(captured + at)));
    }
    if (isConstructor) {
      all.add(0, machine.reference(machine.objects().allocate(target.getOwner())));
    }
    int opcode =
        switch (target.getTag()) {
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEVIRTUAL, Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEVIRTUAL;
          default -> Opcodes.INVOKESPECIAL;
        };
    Symbolic result =
        machine.calls().invoke(opcode, target.getOwner(), target.getName(), target.getDesc(), all);
    return isConstructor
        ? all.get(0)
        : convert(
            machine, result, Type.getReturnType(target.getDesc()), Type.getReturnType(descriptor));
  }

  private static Symbolic convert(Machine machine, Symbolic value, Type from, Type to) {
    if (to.equals(Type.VOID_TYPE)) {
      return Symbolic.NONE;
    } else if (to.equals(Type.FLOAT_TYPE) || to.equals(Type.DOUBLE_TYPE)) {
      return machine.objects().fraction();
    } else if (BOXES.containsKey(from) == BOXES.containsKey(to)) {
      return value;
    }
    return BOXES.containsKey(to)
        ? machine.objects().unbox(value)
        : machine.objects().box("java/lang/" + BOXES.get(from), value);
  }
}
