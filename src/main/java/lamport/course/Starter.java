package lamport.course;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.io.TextFiles;

/** A file for a student to start from: a template, in which an exercise may plant a mistake. */
public enum Starter {
  SKELETON("skeleton", "", "", ""),
  CLOCK("rules", "", "clock = Math.max(clock, timestamp) + 1;", "clock++;"),
  TIE("rules", "", " || (queue.get(other) == stamp && other < process)", ""),
  ROUNDS("rules", "", "    heard.clear();\n", ""),
  RELEASE(
      "rules",
      "",
      "message.kind() == Kind.RELEASE",
      "message.kind() == Kind.RELEASE && isFirst(from)"),
  LIVELOCK("livelock", " --rounds 2 --properties I,III", "", ""),
  RICART("skeleton", " --network reorder", "", "");

  private final String template;
  private final String checkOptions;
  private final String right;
  private final String wrong;

  Starter(String template, String checkOptions, String right, String wrong) {
    this.template = template;
    this.checkOptions = checkOptions;
    this.right = right;
    this.wrong = wrong;
  }

  /** What the exercise adds to {@code lamport check FILE}. */
  public String checkOptions() {
    return checkOptions;
  }

  public String source(String className) {
    return template(className).replace(right, wrong);
  }

  /** Whether the code already uses a name for something else. */
  public boolean clashesWith(String className) {
    String code = template("").replaceAll("(?s)/\\*.*?\\*/|//[^\\n]*", "");
    return className.matches("var|record|yield|sealed|permits|lamport|java")
        || Pattern.compile("\\b" + Pattern.quote(className) + "\\b").matcher(code).find();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The code before any mistake is planted. */
  String template(String className) {
    String text = TextFiles.resource("/lamport/starters/" + template + ".java");
    return text.replaceAll("\\bStarter\\b", Matcher.quoteReplacement(className));
  }
}
