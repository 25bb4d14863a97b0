package lamport.translator.bytecode;

import static org.objectweb.asm.Opcodes.*;

import java.util.List;
import lamport.translator.expr.Expr;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Gives the result of each instruction that does not jump. ASM's frame moves the operands. */
final class SymbolicInterpreter extends Interpreter<Operand> {
  /** Knows the size of each instruction's result. */
  private static final BasicInterpreter SIZES = new BasicInterpreter();

  private static final BasicValue ANY = BasicValue.UNINITIALIZED_VALUE;

  private final Machine machine;

  SymbolicInterpreter(Machine machine) {
    super(ASM9);
    this.machine = machine;
  }

  @Override
  public Operand newValue(@Nullable Type type) {
    return Operand.UNSET;
  }

  @Override
  public Operand newOperation(AbstractInsnNode instruction) throws AnalyzerException {
    int opcode = instruction.getOpcode();
    Symbolic result =
        switch (opcode) {
          case ACONST_NULL -> machine.nothing();
          case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
              machine.scalar(opcode - ICONST_0);
          case LCONST_0, LCONST_1 -> machine.scalar(opcode - LCONST_0);
          case BIPUSH, SIPUSH -> machine.scalar(((IntInsnNode) instruction).operand);
          case LDC -> constant(((LdcInsnNode) instruction).cst);
          case GETSTATIC -> new StaticFields(machine).get((FieldInsnNode) instruction);
          case NEW ->
              machine.reference(machine.objects().allocate(((TypeInsnNode) instruction).desc));
          default -> machine.objects().fraction();
        };
    return sized(result, SIZES.newOperation(instruction));
  }

  @Override
  public Operand copyOperation(AbstractInsnNode instruction, Operand operand) {
    return operand;
  }

  @Override
  public Operand unaryOperation(AbstractInsnNode instruction, Operand operand)
      throws AnalyzerException {
    int opcode = instruction.getOpcode();
    Symbolic value = operand.value();
    Arithmetic arithmetic = new Arithmetic(machine, opcode == LNEG);
    Symbolic result =
        switch (opcode) {
          case INEG, LNEG -> arithmetic.minus(machine.scalar(0), value);
          case IINC -> arithmetic.plus(value, machine.scalar(((IincInsnNode) instruction).incr));
          case I2L -> value;
          case L2I, I2B, I2C, I2S -> arithmetic.narrow(opcode, value);
          case GETFIELD -> machine.objects().get(value, ((FieldInsnNode) instruction).name);
          case PUTSTATIC -> {
            new StaticFields(machine).put((FieldInsnNode) instruction, value);
            yield Symbolic.NONE;
          }
          case NEWARRAY ->
              newArray(
                  "[" + "ZCFDBSIJ".charAt(((IntInsnNode) instruction).operand - T_BOOLEAN), value);
          case ANEWARRAY ->
              newArray(
                  "[" + Type.getObjectType(((TypeInsnNode) instruction).desc).getDescriptor(),
                  value);
          case ARRAYLENGTH -> machine.objects().get(value, ArrayAccess.LENGTH);
          case CHECKCAST -> cast(value, ((TypeInsnNode) instruction).desc);
          case INSTANCEOF ->
              new Scalar(machine.objects().isInstance(value, ((TypeInsnNode) instruction).desc));
          case MONITORENTER, MONITOREXIT -> machine.dereference(value, lock -> Symbolic.NONE);
          default -> machine.objects().fraction();
        };
    return sized(result, SIZES.unaryOperation(instruction, ANY));
  }

  @Override
  public Operand binaryOperation(AbstractInsnNode instruction, Operand first, Operand second)
      throws AnalyzerException {
    int opcode = instruction.getOpcode();
    Symbolic left = first.value();
    Symbolic right = second.value();
    Arithmetic arithmetic = new Arithmetic(machine, first.size() == 2);
    Symbolic result =
        switch (opcode) {
          case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD ->
              machine.dereference(
                  left, array -> machine.arrays().load(array, machine.number(right)));
          case IADD, LADD -> arithmetic.plus(left, right);
          case ISUB, LSUB -> arithmetic.minus(left, right);
          case IMUL, IDIV, IREM, ISHL, ISHR, IUSHR, IAND, IOR, IXOR ->
              arithmetic.apply(opcode, left, right);
          case LMUL, LDIV, LREM, LSHL, LSHR, LUSHR, LAND, LOR, LXOR ->
              arithmetic.apply(opcode - 1, left, right);
          case PUTFIELD ->
              machine.dereference(
                  left,
                  one -> machine.objects().put(one, ((FieldInsnNode) instruction).name, right));
          default -> machine.objects().fraction();
        };
    return sized(result, SIZES.binaryOperation(instruction, ANY, ANY));
  }

  @Override
  public Operand ternaryOperation(
      AbstractInsnNode instruction, Operand array, Operand index, Operand element) {
    machine.dereference(
        array.value(),
        one -> machine.arrays().store(one, machine.number(index.value()), element.value()));
    return Operand.UNSET;
  }

  @Override
  public Operand naryOperation(AbstractInsnNode instruction, List<? extends Operand> operands)
      throws AnalyzerException {
    List<Symbolic> arguments = operands.stream().map(Operand::value).toList();
    Symbolic result;
    if (instruction instanceof MethodInsnNode call) {
      result =
          machine.calls().invoke(call.getOpcode(), call.owner, call.name, call.desc, arguments);
    } else if (!(instruction instanceof InvokeDynamicInsnNode site)) {
      throw machine.heap.refusal(
          "an array has two dimensions. Use arrays with one cell for each process.");
    } else if (site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")) {
      result = LambdaCode.create(machine, site, arguments);
    } else {
      result = machine.library.dynamicCall(machine, site, arguments);
      if (result == null) {
        throw machine.calls().unknown(site.bsm.getOwner(), site.name);
      }
    }
    return sized(result, SIZES.naryOperation(instruction, List.of()));
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, Operand value, Operand expected) {
    throw new UnsupportedOperationException("MethodRun follows returns");
  }

  @Override
  public Operand merge(Operand one, Operand other) {
    throw new UnsupportedOperationException("ControlPath merges operands");
  }

  private Symbolic constant(Object value) {
    if (value instanceof Integer || value instanceof Long) {
      return machine.scalar(((Number) value).longValue());
    } else if (value instanceof String text) {
      return machine.reference(Constant.of(text));
    } else if (value instanceof Type type) {
      return machine.reference(Constant.ofClass(type.getInternalName()));
    }
    return machine.objects().fraction();
  }

  private Symbolic newArray(String type, Symbolic length) {
    return machine.reference(machine.arrays().allocate(type, machine.number(length)));
  }

  private Symbolic cast(Symbolic value, String type) {
    Expr fits = machine.objects().cast(value, type);
    return fits.isFalse() ? Symbolic.NONE : value.given(fits);
  }

  private static Operand sized(Symbolic result, @Nullable BasicValue type) {
    return type == null ? Operand.UNSET : new Operand(result, type.getSize());
  }
}
