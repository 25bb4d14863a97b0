package lamport.extensions;

import gov.nasa.jpf.vm.StackFrame;
import gov.nasa.jpf.vm.VM;

/**
 * When JPF itself crashes, it prints only its own stack trace. This also prints the stack of the
 * code that it was interpreting.
 */
final class CrashSite {
  private CrashSite() {}

  static void printIfItCrashes(Runnable search, VM vm) {
    try {
      search.run();
    } catch (RuntimeException | AssertionError crash) {
      System.out.println();
      for (StackFrame frame : vm.getCurrentThread()) {
        System.out.println("crashed at " + frame.getStackTraceInfo());
      }
      throw crash;
    }
  }
}
