package lamport.semantics;

import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The goal that some message is sent. It tells an idle protocol where nobody has to make a request.
 */
public final class SomeMessage extends StateInvariant {
  public SomeMessage() {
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
