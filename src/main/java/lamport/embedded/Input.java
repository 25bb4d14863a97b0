package lamport.embedded;

import lamport.specs.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What makes a process run.
 *
 * @param kind null for its start
 */
record Input(Step.@Nullable Kind kind, int from, @Nullable MessageContent letter) {
  static final Input START = new Input(null, Step.NOBODY, null);
}
