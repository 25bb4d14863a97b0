package lamport.checker.guard;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import lamport.checker.heap.Canonicalizer;
import lamport.io.WorkerThread;
import lamport.semantics.Refusal;
import lamport.semantics.runtime.Jml;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The bookkeeping for the call into protocol code that one thread is running. Each thread has one
 * instance, which it reuses for every call.
 */
final class Call {
  /**
   * How many method calls and loop iterations one call may make before it counts as endless. No
   * step of a real protocol comes near this.
   */
  private static final int FUEL = 20_000_000;

  private static final String NEVER_RETURNS =
      "a call does not return. A step cannot wait for anything: return, and go on in receive()"
          + " when the message arrives.";

  private static final String CLAUSE_TOO_LONG =
      "this JML clause takes too long to evaluate. Give its quantifiers a smaller range, and see"
          + " that the methods which it calls return.";

  private static final ThreadLocal<@Nullable Call> CURRENT = new ThreadLocal<>();

  final Thread thread = Thread.currentThread();

  /**
   * Counts up when a call begins and when it ends, so it is odd during a call. The {@link Watchdog}
   * reads it to tell whether the same call is still running.
   */
  private final AtomicInteger sequence = new AtomicInteger();

  /** Whether the watchdog has stopped waiting for this thread. */
  volatile boolean isGivenUp;

  /** Reused, since most calls never iterate over a collection whose order varies. */
  private IterationOrders firstOrders = new IterationOrders(new Canonicalizer());

  IterationOrders orders = firstOrders;

  /** Where what the protocol prints goes; null to drop it. */
  @Nullable ByteArrayOutputStream printed;

  /** How many static initializers are under way. */
  int initializers;

  /** Whether a process's constructor is under way. */
  boolean constructing;

  /** The fuel that all calls on this thread have used. */
  long burnt;

  private int fuel = FUEL;

  /** The first refusal of this call. It is kept so that a protocol cannot escape by catching it. */
  private @Nullable Refusal refusal;

  static Call current() {
    return Thread.currentThread() instanceof WorkerThread worker
            && worker.guardState instanceof Call own
        ? own
        : lookUpOrCreate();
  }

  private static Call lookUpOrCreate() {
    Call call = CURRENT.get();
    if (call == null) {
      call = new Call();
      CURRENT.set(call);
      Watchdog.watch(call);
      if (call.thread instanceof WorkerThread worker) {
        worker.guardState = call;
      }
    }
    return call;
  }

  /** The call under way on this thread, if there is one. */
  static @Nullable Call active() {
    Call call = Thread.currentThread() instanceof WorkerThread ? current() : CURRENT.get();
    return call != null && call.isActive() ? call : null;
  }

  /** Like {@link #active}, but null during a static initializer or a process's constructor. */
  static @Nullable Call inStep() {
    Call call = active();
    return call != null && !call.constructing && call.initializers == 0 ? call : null;
  }

  /** The protocol's own frames among those of a stack. */
  static List<StackTraceElement> ownFrames(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .filter(frame -> ProtocolLoader.NAME.equals(frame.getClassLoaderName()))
        .filter(frame -> !frame.getMethodName().startsWith(Instrumenter.BRIDGE))
        .toList();
  }

  /** The line of the protocol's source that this thread has reached, if there is one. */
  static @Nullable StackTraceElement place() {
    StackTraceElement clause = Jml.clauseUnderWay();
    return clause != null ? clause : place(new Throwable().getStackTrace());
  }

  private static @Nullable StackTraceElement place(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .filter(frame -> ProtocolLoader.NAME.equals(frame.getClassLoaderName()))
        .findFirst()
        .orElse(null);
  }

  boolean isActive() {
    return (sequence() & 1) != 0;
  }

  /**
   * Another thread may read a value that is slightly old. A memory barrier would slow each call.
   */
  int sequence() {
    return sequence.getOpaque();
  }

  /**
   * The orders for a call that is to run only once, and so takes the first order of each
   * collection.
   */
  IterationOrders firstOrders(Canonicalizer forms) {
    if (!firstOrders.isUnusedFor(forms)) {
      firstOrders = new IterationOrders(forms);
    }
    return firstOrders;
  }

  /** What to throw for an error that the protocol's code has run into. */
  Error explain(LinkageError error) {
    boolean isMisfit =
        error instanceof NoClassDefFoundError
            || error instanceof IncompatibleClassChangeError
            || error instanceof VerifyError;
    // With this message, the protocol's own static initializer has thrown earlier on.
    if (!isMisfit || String.valueOf(error.getMessage()).startsWith("Could not initialize class")) {
      return error;
    }
    return refuse(
        new Refusal(
            place(error.getStackTrace()),
            "a class is missing or does not fit ("
                + error
                + ")."
                + " Give all the classes that the protocol uses, compiled together."));
  }

  /**
   * Suspends this thread's current call, if there is one, so that other calls can run meanwhile.
   */
  static <T> T aside(Supplier<T> others) {
    Call call = active();
    if (call == null) {
      return others.get();
    }
    IterationOrders orders = call.orders;
    ByteArrayOutputStream output = call.printed;
    Refusal refused = call.refusal;
    int fuel = call.fuel;
    call.advanceSequence();
    try {
      return others.get();
    } catch (Refusal own) {
      refused = refused == null ? own : refused;
      throw own;
    } finally {
      call.begin(orders, output);
      call.refusal = refused;
      call.fuel = fuel;
    }
  }

  void begin(IterationOrders chosen, @Nullable ByteArrayOutputStream output) {
    orders = chosen;
    printed = output;
    fuel = FUEL;
    refusal = null;
    initializers = 0; // An initializer that threw never decremented this.
    advanceSequence();
  }

  /** If the call was refused, this throws the refusal, even if the code caught it. */
  void end() {
    advanceSequence();
    burnt += FUEL - fuel;
    fuel = FUEL;
    if (refusal != null) {
      throw refusal;
    }
  }

  private void advanceSequence() {
    sequence.setOpaque(sequence.getPlain() + 1);
  }

  /** The refusal for a call that is stuck. It is made by another thread. */
  Refusal neverReturns() {
    return new Refusal(place(thread.getStackTrace()), NEVER_RETURNS);
  }

  void burnFuel() {
    if (--fuel < 0) {
      throw refuseHere(Jml.clauseUnderWay() == null ? NEVER_RETURNS : CLAUSE_TOO_LONG);
    }
  }

  Refusal refuseHere(String explanation) {
    return refusal != null ? refusal : refuse(new Refusal(place(), explanation));
  }

  Refusal refuse(Refusal first) {
    Refusal kept = refusal == null ? first : refusal;
    refusal = kept;
    fuel = 0;
    return kept;
  }
}
