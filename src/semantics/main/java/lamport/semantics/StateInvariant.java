package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** A requirement on each state of the whole system. */
public abstract class StateInvariant extends Requirement implements Monitor {
  protected StateInvariant(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  /**
   * Returns the violation in a state, or null. It must have no side effects, and several threads
   * call it at once.
   */
  public abstract @Nullable Violation check(State state);

  /**
   * Returns the name of the user's method that the check calls, or null. That method must change
   * nothing.
   */
  public @Nullable String calledMethod() {
    return null;
  }

  /**
   * Whether an event can have broken the invariant. Skipping the check after other events speeds up
   * long runs.
   */
  protected boolean mayBreakIn(Event event) {
    return true;
  }

  @Override
  protected Monitor monitor(Scope scope) {
    return this;
  }

  @Override
  public final @Nullable Violation observe(Event event, World world) {
    return mayBreakIn(event) && world.hasStarted() ? world.protocol.check(this, world) : null;
  }
}
