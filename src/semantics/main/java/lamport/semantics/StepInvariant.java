package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A requirement that depends only on a single step, so that an engine can cache the verdict with
 * the step.
 */
public abstract class StepInvariant extends Requirement implements Monitor {
  protected StepInvariant(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  /** Judges a step that did not throw. It may stamp the messages that the step has sent. */
  public abstract @Nullable Violation check(Event event);

  @Override
  final Monitor monitor(Scope scope) {
    return this;
  }

  @Override
  public final @Nullable Violation observe(Event event, World world) {
    return check(event);
  }
}
