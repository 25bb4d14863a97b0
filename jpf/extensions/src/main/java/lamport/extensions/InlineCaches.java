package lamport.extensions;

import gov.nasa.jpf.jvm.bytecode.INVOKEVIRTUAL;
import gov.nasa.jpf.jvm.bytecode.InstructionFactory;
import gov.nasa.jpf.vm.ClassInfo;
import gov.nasa.jpf.vm.Instruction;
import gov.nasa.jpf.vm.MJIEnv;
import gov.nasa.jpf.vm.MethodInfo;
import gov.nasa.jpf.vm.ThreadInfo;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Virtual calls that look a method up by name only when the receiver's class has changed. */
public final class InlineCaches extends InstructionFactory {
  @Override
  public Instruction invokevirtual(String owner, String name, String descriptor) {
    return new CachedCall(owner, name, descriptor);
  }

  private static final class CachedCall extends INVOKEVIRTUAL {
    private @Nullable ClassInfo cachedFor;

    CachedCall(String owner, String name, String descriptor) {
      super(owner, name, descriptor);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing identities avoids comparing names.
    public MethodInfo getInvokedMethod(ThreadInfo thread, int receiver) {
      ClassInfo type = receiver == MJIEnv.NULL ? null : thread.getClassInfo(receiver);
      if (type == null || type != cachedFor) {
        cachedFor = type;
        return super.getInvokedMethod(thread, receiver);
      }
      lastObj = receiver;
      return invokedMethod;
    }
  }
}
