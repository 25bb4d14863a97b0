package lamport.lab.analyze;

import static lamport.lab.analyze.Syntax.END_OF_WORD;
import static lamport.lab.analyze.Syntax.NAME;
import static lamport.lab.analyze.Syntax.compile;
import static lamport.lab.analyze.Syntax.group;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lamport.lab.analyze.ClockRules.StartAndStep;

/** Reads what a sheet says of its clocks, such as {@code P starts at 10 and ticks by 5}. */
final class RuleReader {
  private enum RuleKind {
    START,
    STEP,
    FIRST_STAMP
  }

  /** One rule for a clock. {@code process} is "" if the rule is for all clocks. */
  private record ClockSetting(String process, RuleKind kind, long value, int line) {}

  private static final String STEP =
      "(?:(?:ticks?|steps?)(?: sizes?| rates?)?|increments?|increases?|advances?|rates?|d)";
  private static final String START =
      "(?:starts?|starting|begins?|initial|initially|init)(?: (?:values?|clocks?|times?))?";
  private static final String KEY =
      "(?:clock )?(?:(?<step>%s)|(?<first>first (?:stamp|event)s?)|%s)%s"
          .formatted(STEP, START, END_OF_WORD);
  private static final String VALUE =
      "(?<link>(?: (?:at|from|by|with|in steps|of|is|are|stamped))*+ ?[=:]?) ?(?<value>\\d{1,9})";
  private static final String ALL =
      "(?:(?:all|each|every|the|both) ){0,2}(?:clocks?|process(?:es)?|counters?)|all";

  private static final Pattern SETTING =
      compile(
          ("(?:(?:(?<all>" + ALL + ")|(?:(?:the )?clock of |process |clock )?(?<process>" + NAME)
              + ("(?:(?:, | and )" + NAME + "){0,200}?)(?: clock)?)(?: ?: ?| ))??")
              + (KEY + VALUE + "(?: (?:per|at each|for each) event)?"));
  private static final Pattern ELLIPSIS =
      compile("(?<process>" + NAME + ") (?:by|at) (?<value>\\d{1,9})");
  private static final Pattern TABLE = compile(KEY + " ?:? ?(?<entries>.+)");
  private static final Pattern ENTRY =
      compile("(?<process>" + NAME + ") ?[=:]? ?(?<value>\\d{1,9})");
  private static final Pattern MAY_BE_A_CLAIM_OR_TITLE = compile("(?:\\w+ ?=?|d ?:) ?\\d+");
  private static final Pattern LISTED_SETTING = compile(NAME + " ?: ?(?:start|step) ?= ?\\d+");
  private static final Pattern KEY_ALONE = compile(KEY);
  private static final Pattern CONDITION_ALONE =
      compile(
          "(?:(?:mark(?:ed|ing)?|check|rules?)(?: by| against)?:? (?:only )?(?:the )?clock[ -]condition"
              + "(?: alone| only)?|(?:the )?clock[ -]condition (?:alone|only))\\.?");
  private static final Pattern STEP_AFTER_MAXIMUM =
      compile("(?:on )?recei(?:pts?|ves?) ?[:=]? ?max ?(?:\\([^()+]*\\))? ?\\+ ?(?:d|step)\\.?");
  private static final Pattern LIKE_A_RULE =
      compile(
          "\\b(?:ticks?|increments?|advances?|starts?) (?:by (?!1\\b)|(?:at|from) (?!0\\b))-?\\d+(?![\\d:]| ?[ap]m)");

  private final NumberedLines source;
  private final SheetText text;
  private final List<ClockSetting> settings = new ArrayList<>();

  /**
   * Whether several lines look like "P: start=3". They must then be rules, because two events
   * cannot both be called "start".
   */
  final boolean hasListedSettings;

  private boolean stepsAfterMaximum;
  private boolean conditionAlone;

  RuleReader(NumberedLines source, SheetText text) {
    this.source = source;
    this.text = text;
    hasListedSettings =
        IntStream.rangeClosed(1, text.lines())
                .filter(line -> LISTED_SETTING.matcher(text.line(line)).matches())
                .count()
            > 1;
  }

  /**
   * Whether the line seems to state a rule other than the default. If such a line cannot be read,
   * it is an error, and must not be skipped as a title.
   */
  static boolean mentionsARule(String line) {
    return LIKE_A_RULE.matcher(line).find();
  }

  /** Reads the statement if it is a rule. Returns false if it is not. */
  boolean read(String statement, int line) {
    if (CONDITION_ALONE.matcher(statement).matches()) {
      conditionAlone = true;
      return true;
    } else if (STEP_AFTER_MAXIMUM.matcher(statement).matches()) {
      stepsAfterMaximum = true;
      return true;
    }
    List<Matcher> items = Syntax.itemsOf(statement, SETTING, ELLIPSIS);
    return isRule(items) ? addAll("", items, line) : readTable(statement, line);
  }

  /** Reads what stands in brackets after a process's name. */
  boolean readOf(String process, String rules, int line) {
    return addAll(process, Syntax.itemsOf(rules, SETTING), line);
  }

  /** Takes {@code d = 2} as a rule for all clocks, once it is known that no event is named so. */
  boolean readAssignment(String name, long value, int line) {
    Matcher key = KEY_ALONE.matcher(name);
    return key.matches() && add("", kindOf(key), value, line);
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

  /**
   * Rules out text that only looks like a rule: "Step 1" is a title, and "d = 4" and "P: start=1
   * d=2" are events with their stamps.
   */
  private boolean isRule(List<Matcher> items) {
    if (items.isEmpty() || !items.get(0).pattern().equals(SETTING)) {
      return false;
    }
    Matcher first = items.get(0);
    String process = group(first, "process").replaceFirst("'s$", "");
    boolean hasSubject = !process.isEmpty() || !group(first, "all").isEmpty();
    boolean isInWords = group(first, "link").matches("\\p{L}.*");
    if (!hasSubject) {
      return !MAY_BE_A_CLAIM_OR_TITLE.matcher(first.group()).matches();
    }
    boolean mayListEvents =
        first.group().contains(":")
            && !process.isEmpty()
            && !(hasListedSettings && items.size() == 1 && group(first, "step").isEmpty())
            && items.stream()
                .allMatch(item -> item.pattern().equals(SETTING) && !isPlainlyASetting(item));
    return !mayListEvents && (process.isEmpty() || isInWords || text.mayBeProcess(process));
  }

  private static boolean isPlainlyASetting(Matcher item) {
    return group(item, "step").length() > 1 || !group(item, "link").equals("=");
  }

  /** Adds the settings of a line. One that names no process is for the process named before it. */
  private boolean addAll(String firstProcess, List<Matcher> items, int line) {
    String processes = firstProcess;
    RuleKind kind = RuleKind.STEP;
    for (Matcher item : items) {
      boolean isWhole = item.pattern().equals(SETTING);
      kind = isWhole ? kindOf(item) : kind;
      if (!group(item, "process").isEmpty() || !group(item, "all").isEmpty()) {
        processes = group(item, "process").replaceFirst("'s$", "");
      }
      for (String process : processes.split("(?i), | and ", -1)) {
        add(process, kind, Long.parseLong(group(item, "value")), line);
      }
    }
    return !items.isEmpty();
  }

  private boolean readTable(String statement, int line) {
    Matcher table = TABLE.matcher(statement);
    if (!table.matches() || group(table, "step").equalsIgnoreCase("d")) {
      return false;
    }
    List<Matcher> entries = Syntax.itemsOf(group(table, "entries"), ENTRY);
    if (!entries.stream().allMatch(entry -> text.mayBeProcess(group(entry, "process")))) {
      return false;
    }
    for (Matcher entry : entries) {
      add(group(entry, "process"), kindOf(table), Long.parseLong(group(entry, "value")), line);
    }
    return !entries.isEmpty();
  }

  private boolean add(String process, RuleKind kind, long value, int line) {
    if (kind == RuleKind.STEP && value == 0) {
      throw source.error(line, "a clock must tick by at least 1");
    } else if (value > Integer.MAX_VALUE) {
      throw source.error(line, "a clock's start or step has at most 9 digits");
    }
    Optional<ClockSetting> earlier = find(process, kind == RuleKind.STEP);
    if (earlier.isEmpty()) {
      settings.add(new ClockSetting(process, kind, value, line));
      source.requireWithinLimits(0, settings.size() / 2);
    } else if (earlier.get().value() != value || earlier.get().kind() != kind) {
      throw source.error(line, "line " + earlier.get().line() + " sets this clock otherwise");
    }
    return true;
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

  private static RuleKind kindOf(Matcher key) {
    return !group(key, "step").isEmpty()
        ? RuleKind.STEP
        : group(key, "first").isEmpty() ? RuleKind.START : RuleKind.FIRST_STAMP;
  }
}
