package lamport.checker.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.checker.load.BuiltIn;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.semantics.Bound;
import lamport.semantics.Contracts;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reads a run file, as the tool saved it or as a person typed it. */
public final class RunReader {
  /** The newest format. Files of all earlier formats must remain readable. */
  static final int VERSION = 5;

  private static final long MOST_BYTES = 64L << 20;
  private static final Pattern HEADER =
      Pattern.compile("(?i)lamport run(?: v| version | )(\\d{1,6})");
  private static final Pattern SETTING = Pattern.compile("(?:--)?([A-Za-z-]+)(?: ?[:=] ?| )(.+)");
  private static final Pattern REPEAT = Pattern.compile("(?i)repeat ([\\d,]{1,11})(?: times?)?:?");

  /**
   * Above the header, such lines are titles like "Exercise 6", even though later formats have
   * settings with these names.
   */
  private static final Pattern LIKELY_TITLE =
      Pattern.compile("(?i)(exercise|spec|timeouts|requesters|restarts|skew|time-jumps)\\b.*");

  private static final Set<String> OTHER_SETTINGS =
      Set.of("protocol", "source", "spec", "exercise", "properties", "breaks");

  private final Path file;
  private final List<Step> steps = new ArrayList<>();
  private final List<Integer> stepLines = new ArrayList<>();
  private final List<String> sources = new ArrayList<>();
  private final List<String> specs = new ArrayList<>();

  /** The line that first names each property. */
  private final Map<Requirement, Integer> nameLines = new HashMap<>();

  private final Set<String> given = new HashSet<>();
  private Scope scope = Scope.smallest().with(Bound.ROUNDS, Scope.UNBOUNDED);
  private @Nullable List<Requirement> requirements;
  private @Nullable String protocol;
  private @Nullable String exercise;
  private @Nullable Requirement breaks;
  private int loopStart = Run.NO_LOOP;
  private int folded;
  private @Nullable Repeat repeat;

  /** A block that is still open: its line, the index of its first step, and how often it runs. */
  private record Repeat(int line, int first, long times) {}

  /** A saved run, with the line numbers of its steps and of the properties that it names. */
  public record ParsedRun(
      SavedRun saved, List<Integer> stepLines, Map<Requirement, Integer> nameLines) {
    /** Refuses a step that neither the tool nor the protocol has, which is most likely mistyped. */
    public void requireKnownSteps(Path file, Problem problem) {
      List<Step> steps = saved.run().steps();
      for (int i = 0; i < steps.size(); i++) {
        if (!StepSyntax.isKnown(steps.get(i), problem)) {
          List<String> own =
              problem.actions.stream()
                  .filter(action -> action.startsRound)
                  .map(action -> action.verb)
                  .toList();
          String why =
              problem.hasPurpose()
                  ? notUnderstood(steps.get(i).toString(), false)
                  : "'" + steps.get(i) + "' is no step; the local actions are " + own;
          throw new BadInput(file + ":" + stepLines.get(i) + ": " + why);
        }
      }
    }
  }

  private RunReader(Path file) {
    this.file = file;
  }

  public static ParsedRun read(Path file) {
    List<String> lines = TextFiles.read(file, MOST_BYTES).lines().map(RunReader::bare).toList();
    return new RunReader(file).parse(lines);
  }

  /** A line without its comment, and with single spaces. */
  private static String bare(String line) {
    return line.replaceAll("\\h+", " ").replaceFirst("(?s)(^| )(#|//).*", "").strip();
  }

  private ParsedRun parse(List<String> lines) {
    int header =
        IntStream.range(0, lines.size())
            .filter(i -> HEADER.matcher(lines.get(i)).matches())
            .findFirst()
            .orElse(-1);
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      try {
        if (i == header) {
          requireKnownVersion(line);
        } else if (!line.isEmpty()
            && !(i < header && isLikelyTitle(line))
            && !readLine(line, i + 1)
            && i > header) {
          // An unrecognized line is an error only below the header. Above it, it is a title.
          throw new IllegalArgumentException(
              notUnderstood(line, header < 0 && given.isEmpty() && steps.isEmpty()));
        }
      } catch (IllegalArgumentException e) {
        throw new BadInput(file + ":" + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    if (repeat != null) {
      throw new BadInput(file + ":" + repeat.line + ": this 'repeat' has no 'end'");
    } else if (steps.isEmpty() && breaks == null && header < 0) {
      throw new BadInput(file + ": it has no steps; a step is one of: " + StepSyntax.FORMS);
    } else if (loopStart == steps.size()) {
      throw new BadInput(file + ": no step follows 'loop'");
    }
    Run run = new Run(completeScope(), List.copyOf(steps), loopStart).folding(folded);
    return new ParsedRun(
        new SavedRun(run, protocol, sources, specs, exercise, requirements, breaks),
        stepLines,
        nameLines);
  }

  private static boolean isLikelyTitle(String line) {
    return LIKELY_TITLE.matcher(line).matches()
        || StepSyntax.parse(line).filter(step -> !StepSyntax.isBuiltIn(step)).isPresent();
  }

  private static void requireKnownVersion(String header) {
    int version = Integer.parseInt(header.replaceAll("\\D", ""));
    if (version < 1 || version > VERSION) {
      throw new IllegalArgumentException(
          "this is a run of format " + version + ", and this release reads 1 to " + VERSION);
    }
  }

  private static String notUnderstood(String line, boolean mayBeTitle) {
    String shown = line.length() > 60 ? line.substring(0, 60) + "..." : line;
    return "'%s' is neither a setting nor a step%s; a step is one of: %s"
        .formatted(
            shown,
            mayBeTitle ? " (a title goes after '#', or above the line 'lamport run 1')" : "",
            StepSyntax.FORMS);
  }

  private boolean readLine(String line, int number) {
    Optional<Step> step = StepSyntax.parse(line);
    Matcher setting = SETTING.matcher(line);
    Matcher block = REPEAT.matcher(line);
    if (step.isPresent()) {
      add(step.get(), number);
    } else if (line.matches("(?i)loop:?")) {
      requireNoOpenRepeat("loop");
      once("loop");
      loopStart = steps.size();
    } else if (line.matches("(?i)fold:?")) {
      requireNoOpenRepeat("fold");
      once("fold");
      if (loopStart != Run.NO_LOOP) {
        throw new IllegalArgumentException("'fold' must come before 'loop'");
      }
      folded = steps.size();
    } else if (block.matches()) {
      requireNoOpenRepeat("repeat");
      String times = String.valueOf(block.group(1)).replace(",", "");
      repeat = new Repeat(number, steps.size(), Long.parseLong("0" + times));
    } else if (repeat != null && line.matches("(?i)end( repeat)?")) {
      unroll(repeat);
    } else if (setting.matches()) {
      String name = String.valueOf(setting.group(1)).toLowerCase(Locale.ROOT);
      return readSetting(name, String.valueOf(setting.group(2)), number);
    } else {
      return false;
    }
    return true;
  }

  private void add(Step step, int line) {
    if (steps.size() == Run.MOST_STEPS) {
      throw new IllegalArgumentException(
          "a run may have " + Text.count(Run.MOST_STEPS, "step") + " at most");
    }
    steps.add(step);
    stepLines.add(line);
  }

  private void unroll(Repeat block) {
    int length = steps.size() - block.first;
    if (length == 0 || block.times == 0) {
      throw new IllegalArgumentException("a 'repeat' needs a step, and a count from 1 up");
    }
    for (int i = block.first; i < block.first + (block.times - 1) * length; i++) {
      add(steps.get(i), stepLines.get(i));
    }
    repeat = null;
  }

  private void requireNoOpenRepeat(String word) {
    if (repeat != null) {
      throw new IllegalArgumentException(
          "'" + word + "' cannot stand inside the 'repeat' of line " + repeat.line);
    }
  }

  private boolean readSetting(String name, String value, int line) {
    if (!OTHER_SETTINGS.contains(name) && !scope.settings().containsKey(name)) {
      return false;
    }
    switch (name) {
      case "source" -> sources.add(value);
      case "protocol" -> protocol = value;
      case "exercise" -> exercise = value;
      case "spec" -> specs.add(value);
      case "properties" ->
          requirements =
              Requirement.namesIn(value).stream().map(one -> property(one, line)).toList();
      case "breaks" -> breaks = property(value, line);
      default -> scope = scope.with(name, value);
    }
    if (!name.equals("source") && !name.equals("spec")) {
      once(name);
    }
    return true;
  }

  /**
   * Looks up a property. A name that is not built in stays unresolved until the protocol is loaded.
   */
  private Requirement property(String name, int line) {
    Requirement property =
        Stream.concat(
                BuiltIn.requirements().stream(),
                Stream.of(Contracts.INSTANCE, Requirement.NO_EXCEPTION))
            .filter(known -> known.name.equalsIgnoreCase(name))
            .findFirst()
            .orElseGet(() -> Requirement.unresolved(name));
    nameLines.putIfAbsent(property, line);
    return property;
  }

  private void once(String name) {
    if (!given.add(name)) {
      throw new IllegalArgumentException("'" + name + "' is given a second time");
    }
  }

  /**
   * Returns the scope, with each bound that the file omits made just large enough for its steps.
   */
  private Scope completeScope() {
    Scope complete = scope;
    for (Bound budget : Bound.values()) {
      if ((budget.isFault() || budget == Bound.APP_MESSAGES) && !given.contains(budget.label)) {
        long used = steps.stream().filter(step -> step.action.budget == budget).count();
        complete = complete.with(budget, (int) Math.min(used, budget.most));
      }
    }
    if (!given.contains("network")
        && steps.stream().anyMatch(step -> step.position > 0 && !step.action.followsCrash)) {
      complete = complete.with("network", "reorder");
    }
    int most = given.contains(Bound.PROCESSES.label) ? scope.processes() : Bound.PROCESSES.most;
    for (int i = 0; i < steps.size(); i++) {
      int id = Math.max(steps.get(i).process, steps.get(i).peer);
      if (id >= most) {
        throw new BadInput(
            "%s:%s: there is no P%s; the ids run from 0 to %s"
                .formatted(file, stepLines.get(i), id, most - 1));
      }
      complete = complete.with(Bound.PROCESSES, Math.max(complete.processes(), id + 1));
    }
    return complete;
  }
}
