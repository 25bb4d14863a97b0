package lamport.translator.expr;

import java.util.List;

/**
 * A part of a process's state, or of a message.
 *
 * @param name as in the Java, such as {@code rules.queue[%]}, where {@code %} stands for the index
 * @param values the names of its values, which are numbered from 0; empty for an unbounded integer
 * @param slot its number among the variables of a process, or among those of a message
 */
public record StateVariable(String name, List<String> values, boolean isInMessage, int slot) {
  public static final List<String> TRUTH = List.of("false", "true");

  public boolean isPerProcess() {
    return name.contains("%");
  }

  public boolean isFinite() {
    return !values.isEmpty();
  }

  /** The name with an index filled in. */
  public String nameAt(String index) {
    return name.replace("%", index);
  }
}
