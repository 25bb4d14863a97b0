package lamport.problems.broadcast;

import java.util.List;
import java.util.Locale;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.State;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * No process delivers a command before one that happened before it. It is enough to check the
 * direct causes, since the causes of each of those were checked when it was delivered.
 */
final class CausalOrder extends DeliveryInvariant {
  CausalOrder() {
    super("causal-order", "Causal order", "no command is delivered ahead of its causes");
  }

  @Override
  @Nullable Violation check(State state, int process, int place) {
    DeliveryLog reader = DeliveryLog.of(state, process);
    CommandNumbers commands = reader.commands;
    int command = reader.delivered(place);
    if (!DeliveryLog.isIssued(state, commands, command)) {
      return null; // DeliveredOnce reports an invented command.
    }

    DeliveryLog issuer = DeliveryLog.of(state, commands.issuer(command));
    for (int q = 0; q < state.processes(); q++) {
      int needed = issuer.causes(commands.count(command), q);
      int latest = 0;
      for (int earlier = place - 1; earlier >= 0 && latest < needed; earlier--) {
        int other = reader.delivered(earlier);
        if (commands.issuer(other) == q && DeliveryLog.isIssued(state, commands, other)) {
          latest = Math.max(latest, commands.count(other));
        }
      }
      int missing = commands.of(q, latest + 1);
      if (latest < needed && DeliveryLog.isIssued(state, commands, missing)) {
        return new Violation(this, history -> explainGap(history, process, command, missing));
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
