package lamport.translator.heap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.translator.expr.StateVariable;

/** The variables of a process, or those of a message. Each is made when it is first asked for. */
public final class VariableSet {
  private final boolean isInMessage;
  private final Map<List<Object>, StateVariable> variables = new LinkedHashMap<>();

  public VariableSet(boolean isInMessage) {
    this.isInMessage = isInMessage;
  }

  /** An unbounded integer. */
  public StateVariable named(String name) {
    return named(name, List.of());
  }

  public StateVariable named(String name, List<String> values) {
    int slot = variables.size();
    return variables.computeIfAbsent(
        List.of(name, values), key -> new StateVariable(name, values, isInMessage, slot));
  }

  /** In the order of their slots. */
  public List<StateVariable> all() {
    return List.copyOf(variables.values());
  }
}
