package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** Watches one requirement along one run. */
public interface Monitor {
  /** Sees each event once the world has taken it in. */
  @Nullable Violation observe(Event event, World world);
}
