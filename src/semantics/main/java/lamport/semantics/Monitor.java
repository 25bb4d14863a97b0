package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** Watches one requirement along one run. */
public interface Monitor {
  /** Checks an event, after the world has applied it. Returns a violation, or null. */
  @Nullable Violation observe(Event event, World world);

  /** Returns a monitor for a copy of the run. A monitor that has state must override this. */
  default Monitor copy() {
    return this;
  }
}
