package lamport.checker.check;

import java.util.List;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The goal that some message is sent. {@link Vacuity} uses it to detect an idle protocol where
 * nobody has to make a request, as in an election.
 */
final class SomeMessage extends StateInvariant {
  SomeMessage() {
    super("message", "A message", "no message is ever sent");
  }

  @Override
  public boolean isGoal() {
    return true;
  }

  @Override
  public boolean readsChannels() {
    return true;
  }

  @Override
  public @Nullable Violation check(State state) {
    for (int from = 0; from < state.processes(); from++) {
      for (int to = 0; to < state.processes(); to++) {
        if (state.messages(from, to) > 0) {
          return new Violation(this, history -> explain(history, title, List.of()));
        }
      }
    }
    return null;
  }
}
