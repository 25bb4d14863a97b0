package lamport.prover.key;

import de.uka.ilkd.key.java.SourceElement;
import de.uka.ilkd.key.java.expression.operator.CopyAssignment;
import de.uka.ilkd.key.logic.op.IProgramVariable;
import de.uka.ilkd.key.logic.op.JFunction;
import de.uka.ilkd.key.proof.Goal;
import de.uka.ilkd.key.proof.Node;
import de.uka.ilkd.key.rule.AbstractContractRuleApp;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Gives the values in one of KeY's goals the names that they have in the source. */
final class SourceNames {
  /** A name in a formula. With an at sign it names a heap other than the initial one. */
  private static final Pattern SYMBOL = Pattern.compile("(@?)\\\\?\\b[A-Za-z_]\\w*");

  private static final String KNOWN =
      "null|true|false|length|self|Integer|Long|M(AX|IN)_VALUE|\\\\.*";

  private final SourceCopies copies;

  /**
   * Readable names for the result of each call and for the heap after it, by KeY's names for them.
   */
  private final Map<String, String> names = new HashMap<>();

  private SourceNames(SourceCopies copies) {
    this.copies = copies;
  }

  static SourceNames of(Goal goal, SourceCopies copies) {
    Deque<Node> path = new ArrayDeque<>();
    for (Node node = goal.node(); node != null; node = node.parent()) {
      path.push(node);
    }
    SourceNames names = new SourceNames(copies);
    Map<String, Integer> calls = new HashMap<>();
    for (Node node : path) {
      Node call = node.parent();
      if (call != null && call.getAppliedRuleApp() instanceof AbstractContractRuleApp rule) {
        String callee =
            rule.getInstantiation().getTarget().name().toString().replaceAll(".*::", "");
        int count = calls.getOrDefault(callee, 0) + 1;
        calls.put(callee, count);
        names.addCall(call, node, callee + "()" + (count == 1 ? "" : " no. " + count));
      }
    }
    return names;
  }

  private void addCall(Node call, Node after, String words) {
    for (IProgramVariable variable : after.getLocalProgVars()) {
      String name = variable.name().toString();
      if (name.startsWith("result") && !call.getLocalProgVars().contains(variable)) {
        names.put(name, receiverOf(call).orElse(words));
      }
    }
    for (JFunction symbol : after.getLocalFunctions()) {
      if (symbol.name().toString().matches("(anon_heap|heapAfter)_(?!.*LOOP).*")) {
        names.putIfAbsent("@" + symbol.name(), " after " + words);
      }
    }
  }

  /**
   * Returns the variable that gets a call's result, as {@code first} in {@code first = tick()},
   * unless KeY generated it.
   */
  private Optional<String> receiverOf(Node call) {
    SourceElement statement = Sequents.nextStatement(call.sequent());
    if (!(statement instanceof CopyAssignment assignment)) {
      return Optional.empty();
    }
    String name = assignment.getChildAt(0).toString().replaceFirst("_\\d+$", "");
    return Optional.of(name)
        .filter(
            word ->
                copies.contain("\\b" + Pattern.quote(word) + "\\s*=[^=]")
                    && !names.containsValue(word));
  }

  /**
   * Rewrites a fact with the source's names. The result is empty if a value has no such name, or if
   * two values would get the same one.
   */
  Optional<String> in(String fact) {
    Map<String, String> meant = new HashMap<>();
    StringBuilder words = new StringBuilder();
    Matcher symbol = SYMBOL.matcher(fact);
    while (symbol.find()) {
      String raw = symbol.group();
      String name = nameOf(raw);
      if (name == null || !meant.computeIfAbsent(name, unused -> raw).equals(raw)) {
        return Optional.empty();
      }
      symbol.appendReplacement(words, Matcher.quoteReplacement(name));
    }
    return Optional.of(symbol.appendTail(words).toString()).filter(text -> !text.contains("@"));
  }

  private @Nullable String nameOf(String raw) {
    if (names.containsKey(raw) || raw.matches(KNOWN)) {
      return names.getOrDefault(raw, raw);
    } else if (raw.startsWith("@")) {
      return raw.contains("LOOP") ? " in the loop" : null;
    }
    return Stream.of(raw, raw.replaceFirst("_\\d+$", ""))
        .filter(word -> copies.contain("\\b" + word + "\\b"))
        .findFirst()
        .orElse(null);
  }
}
