package lamport.translator.bytecode;

import java.util.ArrayList;
import java.util.List;
import lamport.translator.expr.Expr;
import lamport.translator.heap.Symbolic;
import org.objectweb.asm.tree.analysis.Frame;

/** A method's variables and operand stack, and the condition under which it gets to that point. */
record ControlPath(Expr guard, Frame<Operand> frame) {
  /** The local variables, followed by the stack. */
  List<Operand> operands() {
    List<Operand> all = new ArrayList<>();
    for (int at = 0; at < frame.getLocals() + frame.getStackSize(); at++) {
      all.add(at < frame.getLocals() ? frame.getLocal(at) : frame.getStack(at - frame.getLocals()));
    }
    return all;
  }

  /** A path of the same method, with other {@link #operands}. */
  ControlPath with(Expr otherGuard, List<Operand> operands) {
    Frame<Operand> other = new Frame<>(frame.getLocals(), frame.getMaxStackSize());
    for (int at = 0; at < operands.size(); at++) {
      if (at < frame.getLocals()) {
        other.setLocal(at, operands.get(at));
      } else {
        other.push(operands.get(at));
      }
    }
    return new ControlPath(otherGuard, other);
  }

  ControlPath merge(ControlPath other) {
    Expr either = guard.or(other.guard);
    Expr isThis = guard.given(either);
    List<Operand> merged = operands();
    List<Operand> theirs = other.operands();
    for (int at = 0; at < merged.size(); at++) {
      Operand mine = merged.get(at);
      merged.set(
          at,
          mine.size() == theirs.get(at).size()
              ? new Operand(
                  Symbolic.choose(isThis, mine.value(), theirs.get(at).value()), mine.size())
              : Operand.UNSET);
    }
    return with(either, merged);
  }
}
