package lamport.translator.bytecode;

import lamport.translator.heap.Symbolic;
import org.objectweb.asm.tree.analysis.Value;

/** A local variable, or an entry of the operand stack. A long takes two places. */
record Operand(Symbolic value, int size) implements Value {
  static final Operand UNSET = new Operand(Symbolic.NONE, 1);

  @Override
  public int getSize() {
    return size;
  }
}
