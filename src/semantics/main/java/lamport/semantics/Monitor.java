package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** Watches one requirement along one run. */
public interface Monitor {
  /** Sees each event once the world has taken it in. */
  @Nullable Violation observe(Event event, World world);

  /** For a run that branches off here. A monitor that keeps notes must override this. */
  default Monitor copy() {
    return this;
  }
}
