package lamport.checker.guard;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.semantics.Action;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Keeps what one process prints in a step of a run that is shown, and the lines that it runs. */
final class StepRecord {
  final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  private final ProtocolSource source;
  private final LineProbes probes;
  private final Class<?> type;
  private final Set<SourceLine> ran = new LinkedHashSet<>();
  private final List<List<SourceLine>> sends = new ArrayList<>();
  private @Nullable SourceLine enabling;
  private boolean keepsLines = true;

  /** The name of the question that enables the step, until that has been asked. */
  private @Nullable String awaited;

  StepRecord(ProtocolSource source, LineProbes probes, Class<?> type) {
    this.source = source;
    this.probes = probes;
    this.type = type;
  }

  /** Forgets all that came before. */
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

  /** Any other question than the one that enables the step is no part of it. */
  <T> T ask(String name, Supplier<T> question) {
    if (!name.equals(awaited)) {
      return question.get();
    }
    awaited = null;
    return probes.trace(question, passed -> noteAnswer(name, passed));
  }

  /** Within {@link #run}. What the checker does with the messages is no part of the step. */
  void send(int messages, Runnable sending) {
    List<SourceLine> stack = keepsLines ? source.stack() : List.of();
    sends.addAll(Collections.nCopies(messages, stack));
    ran.addAll(stack); // The model's classes have no probes where a user's code calls them.
    aside(
        () -> {
          sending.run();
          return true;
        });
  }

  /** Within {@link #run}, runs code that is no part of the step. */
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
    enabling = answer != null ? answer : source.firstLineOf(type, name);
    Stream.<SourceLine>ofNullable(enabling).forEach(ran::add);
  }
}
