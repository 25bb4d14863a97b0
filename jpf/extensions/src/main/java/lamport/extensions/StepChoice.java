package lamport.extensions;

import gov.nasa.jpf.vm.ChoiceGeneratorBase;
import java.util.List;

/**
 * Chooses among the steps of one state, by index. The list of steps is filled in while the first
 * choice runs.
 */
final class StepChoice extends ChoiceGeneratorBase<Integer> {
  List<HostStep> steps = List.of();
  private int taken;

  StepChoice() {
    super("step");
  }

  @Override
  public void advance() {
    taken++;
  }

  @Override
  public boolean hasMoreChoices() {
    return !isDone && taken < getTotalNumberOfChoices();
  }

  @Override
  public Integer getNextChoice() {
    return taken - 1;
  }

  @Override
  public Class<Integer> getChoiceType() {
    return Integer.class;
  }

  @Override
  public void reset() {
    taken = 0;
    isDone = false;
  }

  @Override
  public int getTotalNumberOfChoices() {
    return Math.max(1, steps.size());
  }

  @Override
  public int getProcessedNumberOfChoices() {
    return taken;
  }
}
