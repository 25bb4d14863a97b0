package lamport.extensions;

import gov.nasa.jpf.Config;
import gov.nasa.jpf.JPF;
import gov.nasa.jpf.report.Statistics;
import gov.nasa.jpf.vm.Instruction;
import gov.nasa.jpf.vm.SingleProcessVM;
import gov.nasa.jpf.vm.ThreadInfo;

/**
 * A VM that does not notify listeners of each instruction. The only listener that wants them just
 * counts them, so this class does the counting.
 */
public final class UnobservedVm extends SingleProcessVM {
  private long instructions;

  public UnobservedVm(JPF jpf, Config config) {
    super(jpf, config);
  }

  @Override
  protected void notifyExecuteInstruction(ThreadInfo thread, Instruction next) {}

  @Override
  protected void notifyInstructionExecuted(ThreadInfo thread, Instruction last, Instruction next) {
    instructions++;
  }

  @Override
  public boolean forward() {
    boolean hasMoved = super.forward();
    Statistics statistics = getJPF().getReporter().getStatistics();
    statistics.insns = instructions;
    return hasMoved;
  }
}
