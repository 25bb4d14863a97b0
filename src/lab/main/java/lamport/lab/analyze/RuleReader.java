package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lamport.lab.analyze.ClockRules.StartAndStep;
import lamport.lab.syntax.Tokens;

/**
 * Reads what a file says of its clocks.
 *
 * <pre>
 * rule    = setting+ | key ":" (process "=" number)+ | "receipt: max + step" | "mark by the Clock Condition"
 * setting = [processes | "clocks"] key ["at" | "by" | "="] number | process ("at" | "by") number
 * </pre>
 */
final class RuleReader {
  private enum RuleKind {
    START,
    STEP,
    FIRST_STAMP
  }

  /** One rule for a clock. {@code process} is "" if the rule is for all clocks. */
  private record ClockSetting(String process, RuleKind kind, long value, int line) {}

  static final String STEP =
      "tick|ticks|step|steps|increment|increments|increase|increases|advance|advances|rate|rates|d";
  static final String START = "start|starts|starting|begin|begins|initial|initially|init";
  private static final String KEY = STEP + "|" + START + "|first";

  private final NumberedLines source;
  private final List<ClockSetting> settings = new ArrayList<>();
  private boolean stepsAfterMaximum;
  private boolean conditionAlone;

  /** A setting that leaves out its processes or its key has those of the one before. */
  private List<String> subjects = List.of("");

  private RuleKind kind = RuleKind.STEP;

  RuleReader(NumberedLines source) {
    this.source = source;
  }

  boolean rule(Tokens line) {
    line.take("assume that?");
    int start = line.position();
    subjects = List.of("");
    if (line.take(
            "mark|marked|marking|check|rule|rules by|against|:|only|the* clock -? condition alone|only? .? END")
        || line.take("the? clock -? condition alone|only .? END")) {
      return line.means(() -> conditionAlone = true);
    } else if (line.take(
        "on? receipt|receipts|receive|receives :|=? max (? NAME|,* )? + d|step .? END")) {
      return line.means(() -> stepsAfterMaximum = true);
    }
    // "Step 1" is a title, and "d = 4" is a rule only if no event is called d.
    return !line.sees("NAME =? NUMBER")
        && !line.sees("d :")
        && (line.isListOf(
                () ->
                    setting(line)
                        || (line.position() > start && line.sees("NAME by|at") && entry(line)))
            || (key(line) && line.take(":?") && line.isListOf(() -> entry(line))));
  }

  /** Reads what stands in brackets after a process's name. */
  boolean settingsOf(String process, Tokens line) {
    subjects = List.of(process);
    return line.repeat(() -> key(line) && value(line) && line.take(",|;|and*"));
  }

  /** Takes {@code d = 2} as a rule for all clocks, once it is known that no event is named so. */
  boolean readAssignment(String name, long value, int line) {
    Tokens word = new Tokens(name, line);
    boolean isKey = key(word);
    if (isKey) {
      add(new ClockSetting("", kind, value, line));
    }
    return isKey;
  }

  ClockRules rulesFor(List<String> processes) {
    for (ClockSetting setting : settings) {
      String name = setting.process();
      if (!name.isEmpty() && processes.stream().noneMatch(name::equalsIgnoreCase)) {
        throw source.error(
            setting.line(), "this sets the clock of " + name + ", but there is no such process");
      }
    }
    List<StartAndStep> clocks = processes.stream().map(this::clockOf).toList();
    return new ClockRules(clocks, stepsAfterMaximum, conditionAlone);
  }

  private boolean setting(Tokens line) {
    return line.attempt(() -> key(line) && value(line))
        || line.attempt(() -> subject(line) && line.take(":?") && key(line) && value(line));
  }

  private boolean entry(Tokens line) {
    subjects = List.of(line.text("NAME"));
    return !subjects.contains("") && value(line);
  }

  private boolean subject(Tokens line) {
    line.take("all|each|every|the|both* clock|clocks|processes|counter|counters? of?");
    if (line.sees("process? :? " + KEY)) {
      subjects = List.of("");
      return line.take("process?");
    }
    subjects = new ArrayList<>();
    do {
      subjects.add(Verbs.process(line).replaceFirst("'s$", ""));
    } while (line.take(",|and"));
    return !subjects.contains("");
  }

  private boolean key(Tokens line) {
    line.take("clock?");
    kind =
        line.sees(STEP) ? RuleKind.STEP : line.sees(START) ? RuleKind.START : RuleKind.FIRST_STAMP;
    return line.take(STEP + " size|sizes|rate|rates?")
        || line.take(START + " value|values|clock|clocks|time|times?")
        || line.take("first stamp|stamps|event|events");
  }

  private boolean value(Tokens line) {
    line.take("at|from|by|with|in|steps|of|is|are|stamped|=|:*");
    long value = line.number();
    line.take("per|at|for each? event");
    for (String process : subjects) {
      ClockSetting setting = new ClockSetting(process, kind, value, line.line);
      line.means(() -> add(setting));
    }
    return value >= 0;
  }

  private void add(ClockSetting setting) {
    if (setting.kind == RuleKind.STEP && setting.value == 0) {
      throw source.error(setting.line, "a clock must tick by at least 1");
    } else if (setting.value > Integer.MAX_VALUE) {
      throw source.error(setting.line, "a clock's start or step has at most 9 digits");
    }
    ClockSetting earlier = find(setting.process, setting.kind == RuleKind.STEP).orElse(null);
    if (earlier == null) {
      settings.add(setting);
      source.requireWithinLimits(0, settings.size() / 2);
    } else if (earlier.value != setting.value || earlier.kind != setting.kind) {
      throw source.error(setting.line, "line " + earlier.line + " sets this clock otherwise");
    }
  }

  private StartAndStep clockOf(String process) {
    long step = find(process, true).or(() -> find("", true)).map(ClockSetting::value).orElse(1L);
    return find(process, false)
        .or(() -> find("", false))
        .map(
            start ->
                new StartAndStep(start.value() - (start.kind() == RuleKind.START ? 0 : step), step))
        .orElse(new StartAndStep(0, step));
  }

  private Optional<ClockSetting> find(String process, boolean step) {
    return settings.stream()
        .filter(s -> s.process().equalsIgnoreCase(process) && (s.kind() == RuleKind.STEP) == step)
        .findFirst();
  }
}
