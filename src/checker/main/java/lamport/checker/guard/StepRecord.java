package lamport.checker.guard;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.semantics.Action;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Records what one process prints in a step, and which lines it runs. It is used only for runs that
 * are shown to the user.
 */
final class StepRecord {
  final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  /** Asks for the present size of the process's log. */
  IntSupplier logSize = () -> 0;

  private final ProtocolSource source;
  private final LineProbes probes;
  private final Class<?> type;
  private final Set<SourceLine> ran = new LinkedHashSet<>();
  private final List<StepLines.SendSite> sends = new ArrayList<>();
  private @Nullable SourceLine enabling;
  private boolean keepsLines = true;

  /**
   * The name of the method that enables the step, such as {@code mayEnter}, until it has been
   * called.
   */
  private @Nullable String awaited;

  StepRecord(ProtocolSource source, LineProbes probes, Class<?> type) {
    this.source = source;
    this.probes = probes;
    this.type = type;
  }

  /** Starts a new step, and clears what was recorded before. */
  void begin(Action action, boolean withLines) {
    keepsLines = withLines;
    printed.reset();
    ran.clear();
    sends.clear();
    enabling = null;
    awaited = withLines ? action.preconditionName : null;
  }

  String takePrinted() {
    String text = printed.toString(StandardCharsets.UTF_8);
    printed.reset();
    return text;
  }

  StepLines lines() {
    return new StepLines(List.copyOf(ran), enabling, List.copyOf(sends));
  }

  <T> T run(Supplier<T> code) {
    return keepsLines
        ? probes.trace(code, passed -> passed.forEach(probe -> ran.add(probe.line())))
        : code.get();
  }

  /** Calls a query method. Its lines are recorded only if it is the one that enables the step. */
  <T> T ask(String name, Supplier<T> question) {
    if (!name.equals(awaited)) {
      return question.get();
    }
    awaited = null;
    return probes.trace(question, passed -> noteAnswer(name, passed));
  }

  /**
   * Records a send during {@link #run}. Lines that run while the checker copies the message are not
   * recorded.
   */
  void send(int messages, Runnable sending) {
    List<SourceLine> stack = keepsLines ? source.stack() : List.of();
    sends.addAll(Collections.nCopies(messages, new StepLines.SendSite(stack, logSize.getAsInt())));
    // The stack adds lines of lamport.model, which has no probes when a user's code calls it.
    ran.addAll(stack);
    aside(
        () -> {
          sending.run();
          return true;
        });
  }

  /** Runs code during {@link #run} without recording its lines. */
  <T> T aside(Supplier<T> code) {
    return probes.untraced(code);
  }

  private void noteAnswer(String name, List<LineProbes.Probe> passed) {
    passed.forEach(probe -> ran.add(probe.line()));
    SourceLine answer =
        passed.stream()
            .filter(probe -> probe.method().equals(name))
            .map(LineProbes.Probe::line)
            .reduce((earlier, later) -> later)
            .orElse(null);
    enabling = answer != null ? answer : source.firstLineOf(type, name, 0);
    Stream.<SourceLine>ofNullable(enabling).forEach(ran::add);
  }
}
