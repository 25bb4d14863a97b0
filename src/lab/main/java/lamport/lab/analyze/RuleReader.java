package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

  static final Set<String> STEPS =
      Tokens.words(
          "tick ticks step steps increment increments increase increases advance advances rate rates d");
  static final Set<String> STARTS =
      Tokens.words("start starts starting begin begins initial initially init");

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
    line.attempt(() -> line.take("assume") && line.skip("that"));
    int start = line.position();
    subjects = List.of("");
    // "Step 1" is a title, and "d = 4" is a rule only if no event is called d.
    boolean isTwoWords =
        line.sees(
            () ->
                !line.name().isEmpty()
                    && line.optional(
                        () -> line.take("=") || (line.peek(-1).equals("d") && line.take(":")))
                    && line.number() >= 0);
    return line.attempt(() -> conditionAlone(line) && line.skip(".") && line.atEnd())
        || line.attempt(() -> stepAfterMaximum(line) && line.skip(".") && line.atEnd())
        || (!isTwoWords
            && line.isListOf(() -> setting(line) || (line.position() > start && further(line))))
        || line.attempt(
            () ->
                !line.peek().equals("d")
                    && key(line)
                    && line.skip(":")
                    && line.isListOf(() -> entry(line)));
  }

  /** Reads what stands in brackets after a process's name. */
  boolean settingsOf(String process, Tokens line) {
    subjects = List.of(process);
    return line.repeat(() -> key(line) && value(line) && line.skip(",", ";", "and"));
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

  private boolean conditionAlone(Tokens line) {
    boolean hasVerb = line.take("mark", "marked", "marking", "check", "rule", "rules");
    return line.skip("by", "against", ":", "only", "the")
        && line.take("clock")
        && line.skip("-")
        && line.take("condition")
        && (line.take("alone", "only") || hasVerb)
        && line.means(() -> conditionAlone = true);
  }

  private boolean stepAfterMaximum(Tokens line) {
    return line.skip("on")
        && line.take("receipt", "receipts", "receive", "receives")
        && line.skip(":", "=")
        && line.take("max")
        && line.optional(
            () ->
                line.take("(")
                    && line.repeat(() -> line.takeIf(Tokens.isName(line.peek())) && line.skip(","))
                    && line.take(")"))
        && line.take("+")
        && line.take("d", "step")
        && line.means(() -> stepsAfterMaximum = true);
  }

  private boolean setting(Tokens line) {
    return line.attempt(() -> key(line) && value(line))
        || line.attempt(() -> subject(line) && line.skip(":") && key(line) && value(line));
  }

  /** The rest of "P ticks by 5, Q by 7". */
  private boolean further(Tokens line) {
    return Set.of("by", "at").contains(line.peek(1)) && entry(line);
  }

  private boolean entry(Tokens line) {
    subjects = List.of(line.name());
    return !subjects.contains("") && value(line);
  }

  private boolean subject(Tokens line) {
    line.skip("all", "each", "every", "the", "both");
    line.attempt(() -> line.take("clock") && line.skip("of") && !line.sees(() -> key(line)));
    if (line.take("clock", "clocks", "processes", "counter", "counters")
        || line.sees(() -> line.skip("process") && key(line))) {
      subjects = List.of("");
      return line.skip("process");
    }
    subjects = new ArrayList<>();
    do {
      subjects.add(Verbs.process(line).replaceFirst("'s$", ""));
    } while (line.take(",", "and"));
    return !subjects.contains("");
  }

  private boolean key(Tokens line) {
    line.skip("clock");
    if (line.take(STEPS)) {
      kind = RuleKind.STEP;
      return line.skip("size", "sizes", "rate", "rates");
    } else if (line.take(STARTS)) {
      kind = RuleKind.START;
      return line.skip("value", "values", "clock", "clocks", "time", "times");
    } else if (line.take("first") && line.take("stamp", "stamps", "event", "events")) {
      kind = RuleKind.FIRST_STAMP;
      return true;
    }
    return false;
  }

  private boolean value(Tokens line) {
    line.skip("at", "from", "by", "with", "in", "steps", "of", "is", "are", "stamped", "=", ":");
    long value = line.number();
    line.attempt(() -> line.skip("per", "at", "for", "each") && line.take("event"));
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
