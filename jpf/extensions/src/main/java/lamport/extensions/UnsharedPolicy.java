package lamport.extensions;

import gov.nasa.jpf.Config;
import gov.nasa.jpf.vm.ElementInfo;
import gov.nasa.jpf.vm.FieldInfo;
import gov.nasa.jpf.vm.Instruction;
import gov.nasa.jpf.vm.PathSharednessPolicy;
import gov.nasa.jpf.vm.ThreadInfo;

/** Turns off JPF's checks for objects that threads share, since the harness has only one thread. */
public final class UnsharedPolicy extends PathSharednessPolicy {
  public UnsharedPolicy(Config config) {
    super(config);
  }

  @Override
  public boolean canHaveSharedObjectCG(
      ThreadInfo thread, Instruction access, ElementInfo owner, FieldInfo field) {
    return false;
  }

  @Override
  public boolean canHaveSharedClassCG(
      ThreadInfo thread, Instruction access, ElementInfo owner, FieldInfo field) {
    return false;
  }

  @Override
  public boolean canHaveSharedArrayCG(
      ThreadInfo thread, Instruction access, ElementInfo array, int index) {
    return false;
  }

  @Override
  public boolean setsSharedObjectExposureCG(
      ThreadInfo thread,
      Instruction access,
      ElementInfo owner,
      FieldInfo field,
      ElementInfo exposed) {
    return false;
  }
}
