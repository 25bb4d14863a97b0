package lamport.translator.bytecode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.expr.Expr;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.Symbolic;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Follows the jumps of one call. The path that is furthest behind always goes first, so paths meet
 * again at the end of each {@code if}.
 */
final class MethodRun {
  /** The place where paths go that return. */
  private static final int RETURNED = Integer.MAX_VALUE;

  private final Machine machine;
  private final MethodNode method;
  private final InsnList code;
  private final SymbolicInterpreter interpreter;

  /**
   * Each instruction's line. The JDK's code has none, so that messages name the protocol's line.
   */
  private final Map<Integer, CodeLine> lines = new HashMap<>();

  /** For the first instruction of each loop, the last one. */
  private final TreeMap<Integer, Integer> loopEnds = new TreeMap<>();

  MethodRun(Machine machine, MethodCode called) {
    this.machine = machine;
    method = called.method();
    code = method.instructions;
    interpreter = new SymbolicInterpreter(machine);
    ClassNode owner = called.owner();
    String path =
        owner.sourceFile == null
            ? owner.name + ".class"
            : MethodCalls.packageOf(called) + owner.sourceFile;
    CodeLine line = new CodeLine(path, 0);
    for (int at = 0; at < code.size(); at++) {
      line = code.get(at) instanceof LineNumberNode next ? new CodeLine(path, next.line) : line;
      if (!ClassRepository.isFromJdk(owner.name) && (method.access & Opcodes.ACC_BRIDGE) == 0) {
        lines.put(at, line);
      }
      for (LabelNode target : targetsOf(code.get(at))) {
        if (code.indexOf(target) <= at) {
          loopEnds.put(code.indexOf(target), at);
        }
      }
    }
    TreeMap<Integer, Integer> backJumps = new TreeMap<>(loopEnds);
    backJumps.forEach(
        (start, end) -> loopEnds.put(start, endOfBody(code, start, end, backJumps.higherKey(end))));
    // The compiler lets an inner loop jump straight to the start of the outer one.
    for (Integer start : List.copyOf(loopEnds.descendingKeySet())) {
      int end = loopEnds.getOrDefault(start, start);
      loopEnds.put(start, Collections.max(loopEnds.subMap(start, true, end, true).values()));
    }
  }

  Symbolic run(List<Symbolic> arguments) {
    Frame<Operand> frame = new Frame<>(method.maxLocals, method.maxStack + 1);
    for (int at = 0; at < method.maxLocals; at++) {
      frame.setLocal(at, Operand.UNSET);
    }
    Type[] types = Type.getArgumentTypes(method.desc);
    int receivers = arguments.size() - types.length;
    for (int at = 0, local = 0; at < arguments.size(); at++) {
      int size = at < receivers ? 1 : types[at - receivers].getSize();
      frame.setLocal(local, new Operand(arguments.get(at), size));
      local += size;
    }
    ControlPath end =
        run(0, code.size(), new ControlPath(machine.heap.guard, frame), false).get(RETURNED);
    return end == null ? Symbolic.NONE : end.frame().getStack(0).value();
  }

  /** Runs the instructions of a range, and returns the paths that leave it, by where they go. */
  private Map<Integer, ControlPath> run(int first, int last, ControlPath entry, boolean isTurn) {
    TreeMap<Integer, ControlPath> pending = new TreeMap<>(Map.of(first, entry));
    Map<Integer, ControlPath> left = new TreeMap<>();
    while (!pending.isEmpty()) {
      int at = pending.firstKey();
      ControlPath path = Objects.requireNonNull(pending.remove(at));
      machine.heap.guard = path.guard();
      machine.heap.line = lines.getOrDefault(at, machine.heap.line);
      Integer loopEnd = isTurn && at == first ? null : loopEnds.get(at);
      Map<Integer, ControlPath> next;
      if (loopEnd == null) {
        next = stepOrRefuse(at, path);
      } else {
        machine.heap.line = lines.getOrDefault(at + 1, machine.heap.line);
        next = new BytecodeLoop(machine, at, path, turn -> run(at, loopEnd, turn, true)).run();
      }
      next.forEach(
          (target, onward) -> {
            if (!onward.guard().isFalse()) {
              boolean leaves = target > last || (isTurn && target <= first);
              (leaves ? left : pending).merge(target, onward, ControlPath::merge);
            }
          });
    }
    return left;
  }

  private Map<Integer, ControlPath> stepOrRefuse(int at, ControlPath path) {
    try {
      return step(at, path);
    } catch (ArithmeticException e) {
      throw machine.heap.refusal(
          "a number is compared with a constant near the limits of a long. Use a smaller one.");
    }
  }

  private Map<Integer, ControlPath> step(int at, ControlPath path) {
    AbstractInsnNode instruction = code.get(at);
    int opcode = instruction.getOpcode();
    if (opcode < 0) {
      return Map.of(at + 1, path);
    }
    machine.countInstruction();
    if (lines.containsKey(at)) {
      machine.effects.lines.merge(machine.heap.line, path.guard(), Expr::or);
    }
    Frame<Operand> frame = new Frame<>(path.frame());
    Map<Integer, Expr> targets = new LinkedHashMap<>();
    if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      List<Operand> result = new ArrayList<>(Collections.nCopies(method.maxLocals, Operand.UNSET));
      result.add(opcode == Opcodes.RETURN ? Operand.UNSET : frame.pop());
      return Map.of(RETURNED, path.with(path.guard(), result));
    } else if (opcode == Opcodes.ATHROW) {
      machine.dereference(
          frame.pop().value(),
          thrown -> {
            machine.throwIf(machine.table.of(1), thrown.type().simpleName());
            return Symbolic.NONE;
          });
    } else if (opcode == Opcodes.LCMP && code.get(at + 1) instanceof JumpInsnNode jump) {
      branch(at + 1, jump, compare(jump.getOpcode() - Opcodes.IFEQ, true, frame), targets);
    } else if (instruction instanceof JumpInsnNode jump) {
      branch(at, jump, isTaken(opcode, frame), targets);
    } else if (!targetsOf(instruction).isEmpty()) {
      select(instruction, machine.number(frame.pop().value()), targets);
    } else {
      try {
        frame.execute(instruction, interpreter);
      } catch (AnalyzerException e) {
        throw new IllegalStateException(e);
      }
      targets.put(at + 1, machine.table.of(1));
    }
    Map<Integer, ControlPath> next = new LinkedHashMap<>();
    targets.forEach(
        (target, condition) ->
            next.put(target, new ControlPath(path.guard().and(condition), frame)));
    return next;
  }

  private void branch(int at, JumpInsnNode jump, Expr isTaken, Map<Integer, Expr> targets) {
    targets.put(at + 1, isTaken.not());
    targets.merge(code.indexOf(jump.label), isTaken, Expr::or);
  }

  private void select(AbstractInsnNode instruction, Expr key, Map<Integer, Expr> targets) {
    List<LabelNode> labels = targetsOf(instruction);
    Expr isLeft = machine.table.of(1);
    for (int at = 0; at < labels.size(); at++) {
      Expr isChosen = isLeft;
      if (at < labels.size() - 1) {
        int value =
            instruction instanceof TableSwitchInsnNode table
                ? table.min + at
                : ((LookupSwitchInsnNode) instruction).keys.get(at);
        isChosen = isLeft.and(key.equalTo(value));
      }
      targets.merge(code.indexOf(labels.get(at)), isChosen, Expr::or);
      isLeft = isLeft.and(isChosen.not());
    }
  }

  private Expr isTaken(int opcode, Frame<Operand> frame) {
    if (opcode == Opcodes.GOTO) {
      return machine.table.of(1);
    } else if (opcode == Opcodes.IFNULL || opcode == Opcodes.IFNONNULL) {
      Expr isNull = machine.isNull(frame.pop().value());
      return opcode == Opcodes.IFNULL ? isNull : isNull.not();
    } else if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
      Expr isSame = machine.objects().isSame(frame.pop().value(), frame.pop().value());
      return opcode == Opcodes.IF_ACMPEQ ? isSame : isSame.not();
    } else if (opcode <= Opcodes.IFLE) {
      frame.push(new Operand(machine.scalar(0), 1));
      return compare(opcode - Opcodes.IFEQ, false, frame);
    }
    return compare(opcode - Opcodes.IF_ICMPEQ, false, frame);
  }

  /** The relations are numbered as in the opcodes: ==, !=, <, >=, > and <=. */
  private Expr compare(int relation, boolean isLong, Frame<Operand> frame) {
    Expr right = machine.number(frame.pop().value());
    Expr left = machine.number(frame.pop().value());
    Arithmetic arithmetic = new Arithmetic(machine, isLong);
    Expr holds =
        switch (relation / 2) {
          case 0 -> arithmetic.equal(left, right);
          case 1 -> arithmetic.less(left, right);
          default -> arithmetic.less(right, left);
        };
    return relation % 2 == 0 ? holds : holds.not();
  }

  /**
   * The code before a {@code break} may stand behind the last jump back, up to where the loop's
   * test leads.
   */
  private static int endOfBody(
      InsnList code, int start, int lastJumpBack, @Nullable Integer nextLoop) {
    for (int at = start; at < lastJumpBack; at++) {
      if (code.get(at) instanceof JumpInsnNode jump) {
        int beforeTarget = code.indexOf(jump.label) - 1;
        return nextLoop != null && nextLoop <= beforeTarget
            ? lastJumpBack
            : Math.max(lastJumpBack, beforeTarget);
      }
    }
    return lastJumpBack;
  }

  /** Where a jump or a switch can go. A switch's default comes last. */
  private static List<LabelNode> targetsOf(AbstractInsnNode instruction) {
    if (instruction instanceof TableSwitchInsnNode table) {
      return Stream.concat(table.labels.stream(), Stream.of(table.dflt)).toList();
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      return Stream.concat(lookup.labels.stream(), Stream.of(lookup.dflt)).toList();
    }
    return instruction instanceof JumpInsnNode jump ? List.of(jump.label) : List.of();
  }
}
