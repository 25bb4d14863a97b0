package lamport.checker.guard;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.semantics.Refusal;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * The use-definition chains of one method: for each operand, the instructions that may have
 * produced it. Local variables, casts and a builder's chained calls only pass a value on, so they
 * do not count as definitions.
 */
final class Operands extends SourceInterpreter {
  /** The classes that collect text. Their methods that add to it return their receiver. */
  static final String BUILDERS = "java/(lang/StringBuilder|lang/StringBuffer|util/StringJoiner)";

  private final Map<AbstractInsnNode, List<Set<AbstractInsnNode>>> uses = new HashMap<>();

  private Operands() {
    super(ASM9);
  }

  static Operands in(MethodInClass code) {
    Operands operands = new Operands();
    try {
      new Analyzer<>(operands).analyze(code.type().name, code.method());
    } catch (AnalyzerException e) {
      throw new Refusal(
          MethodInClass.nameOf(code.type().name, code.method().name)
              + " is not valid bytecode. Give its source.");
    }
    return operands;
  }

  /** The definitions of each operand, the receiver first. */
  List<Set<AbstractInsnNode>> of(AbstractInsnNode instruction) {
    return uses.getOrDefault(instruction, List.of());
  }

  /** Whether an operand is sure to be an object or an array that this very method has made. */
  static boolean isFresh(Set<AbstractInsnNode> definitions) {
    return !definitions.isEmpty()
        && definitions.stream()
            .map(AbstractInsnNode::getOpcode)
            .allMatch(op -> op == NEW || op == ANEWARRAY || op == NEWARRAY);
  }

  @Override
  public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
    return new SourceValue(type.getSize(), new InsnNode(NOP));
  }

  @Override
  public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
    return value;
  }

  @Override
  public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
    if (instruction.getOpcode() == CHECKCAST) {
      return value;
    }
    uses.put(instruction, List.of(value.insns));
    return super.unaryOperation(instruction, value);
  }

  @Override
  public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue a, SourceValue b) {
    uses.put(instruction, List.of(a.insns, b.insns));
    return super.binaryOperation(instruction, a, b);
  }

  @Override
  public SourceValue ternaryOperation(
      AbstractInsnNode instruction, SourceValue a, SourceValue b, SourceValue c) {
    uses.put(instruction, List.of(a.insns, b.insns, c.insns));
    return super.ternaryOperation(instruction, a, b, c);
  }

  @Override
  public SourceValue naryOperation(
      AbstractInsnNode instruction, List<? extends SourceValue> values) {
    uses.put(instruction, values.stream().map(value -> value.insns).toList());
    boolean returnsItsReceiver =
        instruction instanceof MethodInsnNode call
            && call.owner.matches(BUILDERS)
            && call.desc.endsWith(")L" + call.owner + ";");
    return returnsItsReceiver ? values.get(0) : super.naryOperation(instruction, values);
  }
}
