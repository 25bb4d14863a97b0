package lamport.extensions;

import gov.nasa.jpf.vm.ClassInfo;
import gov.nasa.jpf.vm.ElementInfo;
import gov.nasa.jpf.vm.MJIEnv;

/**
 * A {@code lamport.semantics.Step}, copied out of JPF's heap so that it survives backtracking. The
 * action was allocated before the first choice, so the reference to it stays valid.
 */
record HostStep(ClassInfo type, int action, int process, int peer, int position) {
  static HostStep copyOf(ElementInfo step) {
    return new HostStep(
        step.getClassInfo(),
        step.getReferenceField("action"),
        step.getIntField("process"),
        step.getIntField("peer"),
        step.getIntField("position"));
  }

  /** Returns the reference of an equal step in JPF's heap. */
  int allocate(MJIEnv env) {
    ElementInfo step = env.getHeap().newObject(type, env.getThreadInfo());
    step.setReferenceField("action", action);
    step.setIntField("process", process);
    step.setIntField("peer", peer);
    step.setIntField("position", position);
    return step.getObjectRef();
  }
}
