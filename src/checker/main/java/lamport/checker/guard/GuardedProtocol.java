package lamport.checker.guard;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.checker.heap.Canonicalizer;
import lamport.checker.heap.Copier;
import lamport.checker.heap.Describer;
import lamport.semantics.Node;
import lamport.semantics.Problem;
import lamport.semantics.Protocol;
import lamport.semantics.Refusal;
import lamport.semantics.Rethrow;
import lamport.semantics.Scope;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.StatePredicate;
import lamport.semantics.Violation;
import lamport.semantics.runtime.HeapSnapshot;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A protocol whose processes run under the guards, and whose messages travel as {@link
 * SealedMessage}s.
 */
public final class GuardedProtocol extends Protocol {
  private static final int LONGEST_TEXT = 2000;

  final Canonicalizer forms;
  final Statics statics;
  private final ProtocolSource source;
  private final Constructor<?> constructor;
  private final boolean isTrusted;
  private final boolean hasUsersCode;
  private final boolean hasStatics;
  private final boolean hasContracts;

  /** For a class that is part of the tool, and trusted to keep to the rules for libraries. */
  public GuardedProtocol(Problem problem, Class<?> type) {
    this(problem, type, null, false);
  }

  /** The loader has the user's code: the protocol, its specification, or both. */
  public GuardedProtocol(
      Problem problem, Class<?> type, @Nullable ProtocolLoader loader, boolean hasContracts) {
    super(problem, type);
    this.hasContracts = hasContracts;
    forms = loader == null ? new Canonicalizer() : loader.forms;
    statics = loader == null ? new Statics(forms, null) : loader.statics;
    source = loader == null ? new ProtocolSource(List.of(), Map.of(), Map.of()) : loader.source;
    isTrusted = !(type.getClassLoader() instanceof ProtocolLoader);
    hasUsersCode = loader != null;
    hasStatics = loader != null && loader.hierarchy.hasStatics();
    try {
      constructor = type.getDeclaredConstructor(int.class, int.class);
      constructor.setAccessible(true);
    } catch (NoSuchMethodException e) {
      boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
      throw new Refusal(
          type.getName()
              + (inner
                  ? " is an inner class, so it cannot be made by itself. Declare it static."
                  : " has no constructor (int self, int processes). Add one."));
    }
  }

  /** The protocol's own frames in what it threw. */
  public static List<StackTraceElement> framesOf(Throwable thrown) {
    return Call.ownFrames(thrown.getStackTrace());
  }

  public Canonicalizer forms() {
    return forms;
  }

  @Override
  public GuardedProcess node(int self, Scope scope) {
    return new GuardedProcess(this, self, scope, null);
  }

  /** Whether checking an invariant runs code that is not the tool's. */
  public boolean guards(StateInvariant invariant) {
    return invariant instanceof StatePredicate
        || (hasUsersCode && invariant.calledMethod() != null);
  }

  @Override
  public @Nullable Violation check(StateInvariant invariant, State state) {
    return guards(invariant) ? GuardedCheck.of(invariant, state, this) : invariant.check(state);
  }

  public ProtocolSource source() {
    return source;
  }

  /**
   * The lines of the user's protocol that have not run since it was loaded. Null where that is not
   * known: for a built-in, and for classes without their source.
   */
  public @Nullable List<SourceLine> unreachedLines() {
    return type.getClassLoader() instanceof ProtocolLoader loader
        ? source.unreached(ProtocolLines.of(loader.hierarchy, type), loader.probes)
        : null;
  }

  /**
   * The same protocol, with {@link LineProbes} that record which lines run. A user's class always
   * has them. A built-in is loaded again as a different class, so predicates that were compiled
   * against the original cannot be applied to its processes.
   */
  public GuardedProtocol withProbes() {
    return ProtocolSource.isInModel(type)
        ? new GuardedProtocol(problem, ModelLoader.INSTANCE.copyOf(type))
        : this;
  }

  /** The same protocol, with processes that keep what they print, and the lines that they run. */
  public Protocol keepingPrinted() {
    return new Variant() {
      @Override
      public Node node(int self, Scope scope) {
        LineProbes probes =
            type.getClassLoader() instanceof ProtocolLoader loader
                ? loader.probes
                : ModelLoader.INSTANCE.probes;
        return new GuardedProcess(
            GuardedProtocol.this, self, scope, new StepRecord(source, probes, type));
      }
    };
  }

  /**
   * The same protocol without audits, for making many quick runs after one guarded run. Unless the
   * protocol {@link #isTrusted}, each step must be run inside {@link #watch}.
   */
  public Protocol bare() {
    return new Variant();
  }

  /**
   * A view of this protocol. By default its nodes are unguarded, and send plain copies of messages
   * instead of {@link SealedMessage}s.
   */
  private class Variant extends Protocol {
    /** Most protocols have one class of messages, and this saves looking it up. */
    private @Nullable Class<?> lastImmutable;

    Variant() {
      super(GuardedProtocol.this.problem, GuardedProtocol.this.type);
    }

    @Override
    public boolean hasContracts() {
      return hasContracts;
    }

    @Override
    public @Nullable Violation check(StateInvariant invariant, State state) {
      return GuardedProtocol.this.check(invariant, state);
    }

    @Override
    public @Nullable Object[] handOver(@Nullable Object[] values, Object old, Object successor) {
      return GuardedProtocol.this.handOver(values, old, successor);
    }

    @Override
    public Object construct(int self, int processes) {
      return GuardedProtocol.this.construct(self, processes);
    }

    @Override
    public @Nullable Object copy(@Nullable Object message) {
      // A built-in never compares messages by identity, so an immutable one needs no copy.
      return isTrusted && isImmutable(message) ? message : Copier.copy(message);
    }

    @Override
    public @Nullable Object snapshot(@Nullable Object message) {
      return isImmutable(message) ? message : Copier.copy(message);
    }

    @Override
    public @Nullable Object snapshotAgain(@Nullable Object message, @Nullable Object first) {
      return first;
    }

    private boolean isImmutable(@Nullable Object message) {
      Object own = problem.ownPartOf(message); // A problem's wrapper around it never changes.
      if (own == null || own.getClass() == lastImmutable) {
        return true;
      }
      if (Copier.hasImmutableClass(own)) {
        lastImmutable = own.getClass();
      }
      return Copier.isImmutable(own);
    }
  }

  /**
   * Runs steps of the {@link #bare} protocol. Output is discarded, and forbidden calls are refused.
   */
  public <T> T watch(Supplier<T> code) {
    return isTrusted() ? code.get() : statics.run(code);
  }

  /**
   * Begins what {@link #watch} does, without a lambda. Call {@link #endWatch} in a finally block.
   */
  public void beginWatch() {
    if (!isTrusted) {
      statics.begin(null, null);
    }
  }

  public void endWatch() {
    if (!isTrusted) {
      statics.end(Call.current());
    }
  }

  /**
   * Runs several calls without another thread's calls in between, if the protocol has static state.
   */
  public <T> T exclusively(Supplier<T> calls) {
    return statics.exclusively(calls);
  }

  /** Runs guarded calls in the middle of another guarded call, which resumes afterwards. */
  public <T> T aside(Supplier<T> calls) {
    return Call.aside(calls);
  }

  /**
   * Whether any class of the protocol, loaded yet or not, has static state other than constants.
   */
  public boolean hasStatics() {
    return hasStatics;
  }

  @Override
  public boolean hasContracts() {
    return hasContracts;
  }

  /** How many method calls and loop iterations the user's code has made on this thread. */
  public long workDone() {
    return Call.current().burnt;
  }

  public void auditStatics() {
    statics.audit();
  }

  public boolean isTrusted() {
    return isTrusted;
  }

  @Override
  public @Nullable Object[] handOver(@Nullable Object[] values, Object old, Object successor) {
    try {
      return Copier.copyReplacing(values, old, successor, forms);
    } catch (Refusal uncopied) {
      throw new Refusal(
          "a restart copies the @Durable fields much as it would a message, and that fails. "
              + uncopied.causeAndWayOut);
    }
  }

  /** A sealed message cannot change, and each receipt opens a copy of its own. */
  @Override
  public @Nullable Object copy(@Nullable Object sealed) {
    return sealed;
  }

  /**
   * Describes a message, a timestamp or an exception by its own {@code toString}. If it has none,
   * or that fails, a message is described by its fields.
   */
  public String describe(@Nullable Object thing) {
    if (thing instanceof Throwable thrown) {
      return textOr(thrown.getClass().getName(), thrown::toString);
    } else if (thing instanceof SealedMessage sealed) {
      return textOr(
          Describer.describe(problem.ownPartOf(sealed.original)),
          () -> ownText(problem.ownPartOf(sealed.open())));
    }
    return textOr(Describer.describe(thing), () -> ownText(thing));
  }

  private static @Nullable String ownText(@Nullable Object thing) {
    return thing != null && Describer.hasOwnText(thing) ? thing.toString() : null;
  }

  /**
   * Describes a field's value. Unlike {@link #describe}, it never calls the value's {@code
   * toString}.
   */
  String describeField(@Nullable Object value) {
    return Describer.describe(value, this::inPollOrder);
  }

  /**
   * The queue's elements in the order of polling, or null if comparing them fails. Comparing runs
   * the protocol's code, so any change that it makes is undone.
   */
  private @Nullable List<?> inPollOrder(PriorityQueue<?> queue) {
    HeapSnapshot before = new HeapSnapshot(queue);
    try {
      return orNullOnFailure(
          () -> {
            PriorityQueue<?> copy = new PriorityQueue<>(queue);
            return Stream.generate(copy::remove).limit(copy.size()).toList();
          });
    } finally {
      before.restore();
    }
  }

  @Override
  public Object construct(int self, int processes) {
    Call call = Call.current();
    call.constructing = true;
    try {
      return constructor.newInstance(self, processes);
    } catch (InvocationTargetException e) {
      throw Rethrow.unchanged(e);
    } catch (ReflectiveOperationException e) {
      throw new Refusal(type.getName() + " is abstract. Name a class that can be made.");
    } finally {
      call.constructing = false;
    }
  }

  private String textOr(String otherwise, Supplier<@Nullable String> code) {
    String text = Objects.requireNonNullElse(orNullOnFailure(code), otherwise);
    return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text;
  }

  /** Runs the user's code only to display something, so a failure is not held against it. */
  private <T> @Nullable T orNullOnFailure(Supplier<T> code) {
    try {
      return statics.run(code);
    } catch (RuntimeException | Refusal | StackOverflowError | AssertionError e) {
      return null;
    }
  }
}
