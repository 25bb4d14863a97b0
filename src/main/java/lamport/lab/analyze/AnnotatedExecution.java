package lamport.lab.analyze;

import java.util.List;
import lamport.execution.Execution;

/**
 * An execution, with what its file says of each event.
 *
 * @param events one per event; none if it comes from no file
 */
record AnnotatedExecution(
    String title, Execution execution, List<ParsedEvent> events, boolean isLog, ClockRules rules) {
  private static final ParsedEvent NOTHING = new ParsedEvent("", 0, "");

  AnnotatedExecution(String title, Execution execution, List<ParsedEvent> events) {
    this(title, execution, events, false, ClockRules.usual(execution.processes().size()));
  }

  ParsedEvent event(int event) {
    return events.isEmpty() ? NOTHING : events.get(event);
  }

  AnnotatedExecution asLog() {
    return new AnnotatedExecution(title, execution, events, true, rules);
  }

  AnnotatedExecution with(ClockRules other) {
    return new AnnotatedExecution(title, execution, events, isLog, other);
  }

  String name(int event) {
    return execution.event(event).name();
  }
}
