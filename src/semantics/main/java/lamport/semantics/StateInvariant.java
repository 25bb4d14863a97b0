package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** A requirement on each state of the whole system. */
public abstract class StateInvariant extends Requirement implements Monitor {
  protected StateInvariant(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  /** Must change nothing. Several threads call it at once. */
  public abstract @Nullable Violation check(State state);

  /** The name of the user's method that it calls, which must change nothing; or null. */
  public @Nullable String calledMethod() {
    return null;
  }

  /** Whether it may look into channels. Their order then counts on a reordering network too. */
  public boolean readsChannels() {
    return false;
  }

  /** Long runs are spared the check after steps that cannot have broken it. */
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
