package lamport.problems.broadcast;

import java.util.List;
import java.util.Locale;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * No process delivers a command ahead of one that happened before it. The direct causes suffice:
 * each of them was held to its own causes when it was delivered.
 */
final class CausalOrder extends StateInvariant {
  CausalOrder() {
    super("causal-order", "Causal order", "no command is delivered ahead of its causes");
  }

  @Override
  public @Nullable Violation check(State state) {
    for (int p = 0; p < state.processes(); p++) {
      Broadcaster process = Broadcaster.of(state, p);
      CommandNumbers commands = process.commands;
      int[] counts = new int[state.processes()];
      for (int command : process.delivered) {
        if (!Broadcaster.isIssued(state, commands, command)) {
          continue; // That is for another property to tell.
        }
        int issuer = commands.issuer(command);
        int[] causes = Broadcaster.of(state, issuer).causes[commands.count(command) - 1];
        for (int q = 0; q < counts.length; q++) {
          int missing = commands.of(q, counts[q] + 1);
          if (counts[q] < causes[q] && Broadcaster.isIssued(state, commands, missing)) {
            int reader = p;
            return new Violation(this, history -> explainGap(history, reader, command, missing));
          }
        }
        counts[issuer] = Math.max(counts[issuer], commands.count(command));
      }
    }
    return null;
  }

  @Override
  public boolean isOptional() {
    return true;
  }

  private Explanation explainGap(History history, int process, int command, int missing) {
    int cause = Broadcast.issueOf(history, missing);
    int effect = Broadcast.issueOf(history, command);
    String sentence =
        String.format(
            Locale.ROOT,
            "P%d delivers %d ahead of %d, although the broadcast of %3$d in step %d happened before that of %2$d in step %d.",
            process,
            command,
            missing,
            cause,
            effect);
    return explain(history, sentence, List.of(cause, effect, history.length()))
        .comparing(cause, effect);
  }
}
