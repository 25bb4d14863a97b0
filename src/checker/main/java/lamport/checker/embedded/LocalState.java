package lamport.checker.embedded;

import java.util.List;
import lamport.checker.heap.CanonicalForm;
import lamport.semantics.Phase;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The state of one process. Two are equal if the process behaves the same in both. */
final class LocalState {
  final CanonicalForm form;
  final Phase phase;

  /** What the clock reads, which follows from the rest. */
  final long time;

  private final int rounds;
  private final List<Object> further;

  private InputHistory history = InputHistory.EMPTY;
  private int number;

  /** The list is the {@linkplain lamport.semantics.Node#furtherState further state}. */
  LocalState(CanonicalForm form, Phase phase, int rounds, List<Object> further, long time) {
    this.form = form;
    this.phase = phase;
    this.rounds = rounds;
    this.further = further;
    this.time = time;
  }

  /** Call it once the state is known to be new, and before another thread can see it. */
  void enrol(int itsNumber, InputHistory itsHistory) {
    number = itsNumber;
    history = itsHistory;
  }

  int number() {
    return number;
  }

  InputHistory history() {
    return history;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LocalState state
        && phase == state.phase
        && rounds == state.rounds
        && form.equals(state.form)
        && further.equals(state.further);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * form.hashCode() + phase.ordinal()) + rounds + further.hashCode();
  }
}
