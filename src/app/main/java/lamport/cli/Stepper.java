package lamport.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.checker.check.StageResult;
import lamport.checker.check.Stepping;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Player;
import lamport.checker.replay.Run;
import lamport.checker.replay.StepSyntax;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedStep;
import lamport.course.request.RunFiles;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.semantics.Explanation;
import lamport.semantics.Step;
import lamport.views.report.ProgressFeed;
import lamport.views.report.RunTable;
import lamport.views.report.StateDescription;
import lamport.views.report.StepDescription;
import lamport.views.report.TextReport;
import lamport.views.report.Wording;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The interactive loop of {@code lamport step}. It keeps the run so far, and replays it from the
 * start after every change.
 */
final class Stepper {
  private static final String HELP =
      """
        NUMBER     take that step; or type the step, as in "P0 requests"
        undo       take back the last step
        run        show the run so far
        state      show each process's fields, and the messages in transit
        search     find the nearest violation, or @Reachable state, from here
        go         take the steps that the search found
        save FILE  write the run for `lamport replay`
        quit
      """;

  private final Stepping stepping;
  private final Subject subject;
  private final StepCommand command;
  private final PrintWriter out;

  private Player player;
  private @Nullable Run found;

  Stepper(StepCommand command, Stepping stepping, Run start) {
    this.stepping = stepping;
    subject = stepping.subject;
    this.command = command;
    out = command.out();

    player = stepping.play(start);
  }

  /** Takes commands until the user quits, ends a search with Ctrl-C, or the input ends. */
  void converse(BufferedReader lines) throws IOException {
    String scope = Wording.of(player.trace().run().scope());
    out.println(Text.plain(subject.name()) + ": " + scope + ". Type help for the commands.");
    subject
        .specification()
        .unchecked()
        .forEach(clause -> out.println("Unchecked JML: " + Text.plain(clause)));
    showFrom(0);
    String line;
    do {
      out.append("> ").flush();
      line = lines.readLine();
    } while (line != null && obey(line.strip()) && !command.isInterrupted());
    out.print(line == null ? "\n" : "");
  }

  /** Executes one command, and returns false if it was "quit". */
  private boolean obey(String line) {
    String[] words = line.split("\\s+", 2);
    switch (words[0].toLowerCase(Locale.ROOT)) {
      case "quit", "q", "exit" -> {
        return false;
      }
      case "help", "h", "?" -> out.print(HELP);
      case "" -> showChoices();
      case "undo", "u" -> undo();
      case "run", "r" -> out.print(RunTable.of(player.trace(), List.of()));
      case "state" -> StateDescription.of(player.trace()).forEach(out::println);
      case "search", "s" -> search();
      case "go", "g" -> go();
      case "save" -> save(words.length == 2 ? words[1] : "");
      default -> take(line);
    }
    return true;
  }

  boolean hasViolation() {
    return stepping.brokenBy(player.trace()) != null;
  }

  private void take(String line) {
    List<Step> enabled = player.enabled();
    int number = line.matches("\\d{1,6}") ? Integer.parseInt(line) : 0;
    boolean isListed = number >= 1 && number <= enabled.size();
    Optional<Step> step =
        isListed
            ? Optional.of(enabled.get(number - 1))
            : StepSyntax.parse(line).filter(typed -> StepSyntax.isKnown(typed, subject.problem()));
    if (step.isEmpty()) {
      out.println("That is neither a listed step nor a command. Type help for the commands.");
    } else {
      moveTo(run().then(List.of(step.get())), run().steps().size());
    }
  }

  private void undo() {
    int length = run().steps().size();
    if (length == 0) {
      out.println("There is no step to take back.");
    } else {
      out.println("Took back step " + length + ", " + run().steps().get(length - 1) + ".");
      moveTo(run().firstSteps(length - 1), length);
    }
  }

  private void search() {
    StageResult result =
        stepping.searchFrom(player.trace(), new ProgressFeed(command, 1)).orElse(null);

    if (result == null) {
      command.print("There is nothing left to search for. Undo a step first.\n");
      return;
    }
    Optional<Counterexample> nearest = Stepping.nearest(result);
    found = nearest.map(Counterexample::run).orElse(null);
    if (nearest.isPresent()) {
      String further = Text.count(nearest.get().length() - run().steps().size(), "step");
      command.print(TextReport.of(nearest.get()));
      out.println(
          "\nThe nearest "
              + (nearest.get().isWitness() ? "such state" : "violation")
              + " is "
              + further
              + " away. Type go to take them.");
    } else {
      command.print("From here on: " + TextReport.of(result));
    }
  }

  private void go() {
    if (found == null) {
      out.println("No search has found a violation from here. Type search first.");
    } else {
      moveTo(found, run().steps().size());
    }
  }

  private void save(String name) {
    try {
      if (name.isEmpty()) {
        throw new BadInput("name a file, as in: save run.txt");
      }
      Trace trace = player.trace();
      new RunFiles(command.request.search)
          .save(Path.of(name), subject, trace, stepping.requirements, stepping.brokenBy(trace));
      out.println("Saved " + Text.count(run().steps().size(), "step") + " to " + name + ".");
    } catch (BadInput | InvalidPathException e) {
      out.println("Not saved: " + e.getMessage());
    }
  }

  private void moveTo(Run run, int stepsShown) {
    player = stepping.play(run);
    found = null;
    showFrom(stepsShown);
  }

  private void showFrom(int stepsShown) {
    Trace trace = player.trace();
    if (trace.run().folded() > stepsShown) {
      out.println("--- " + StepDescription.ofFold(trace) + " ---");
    }
    for (TracedStep step : trace.shown()) {
      if (step.number() > stepsShown) {
        String text =
            StepDescription.of(step, trace).lines().stream()
                .map(StepDescription.StepLine::toString)
                .collect(Collectors.joining("\n     "));
        out.println(step.number() + ". P" + step.process() + " " + text);
      }
    }
    if (player.misfit() != null) {
      out.println(
          "Step " + (trace.steps().size() + 1) + " was not taken: " + player.misfit() + ".");
    }
    violations()
        .filter(one -> one.length > stepsShown || stepsShown == 0)
        .forEach(one -> out.print(Text.paragraph(Text.plain(Wording.headline(one)), "")));
    showChoices();
  }

  private void showChoices() {
    List<Step> enabled = player.enabled();
    out.println(enabled.isEmpty() ? "No step is possible." : "Possible steps:");
    for (int i = 0; i < enabled.size(); i++) {
      out.printf("%4d  %s%n", i + 1, Text.plain(player.describe(enabled.get(i))));
    }
  }

  private Stream<Explanation> violations() {
    return player.trace().violationsOf(stepping.requirements);
  }

  /** Returns the steps taken so far. If a search added a loop, its steps are included once. */
  private Run run() {
    Run run = player.trace().run();
    return run.firstSteps(run.steps().size());
  }
}
