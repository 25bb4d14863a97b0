package lamport.lab.analyze;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import lamport.views.execution.Execution;
import lamport.views.execution.Execution.ExecutionEvent;

/**
 * An execution, with what its file says of each event.
 *
 * @param events the parsed events, by id; empty if the execution was generated and has no file
 */
record AnnotatedExecution(
    String title,
    Execution execution,
    List<ParsedEvent> events,
    boolean isLog,
    ClockRules rules,
    LoggedGrants grants) {
  private static final ParsedEvent NOTHING = new ParsedEvent("", "", 0, "");

  AnnotatedExecution(Execution execution, List<ParsedEvent> events) {
    this(
        "",
        execution,
        events,
        false,
        ClockRules.usual(execution.processes().size()),
        LoggedGrants.NONE);
  }

  ParsedEvent event(int event) {
    return events.isEmpty() ? NOTHING : events.get(event);
  }

  AnnotatedExecution asLog(String name) {
    return new AnnotatedExecution(name, execution, events, true, rules, grants);
  }

  AnnotatedExecution with(ClockRules other) {
    return new AnnotatedExecution(title, execution, events, isLog, other, grants);
  }

  AnnotatedExecution with(LoggedGrants logged) {
    return new AnnotatedExecution(title, execution, events, isLog, rules, logged);
  }

  String name(int event) {
    return execution.event(event).name();
  }

  List<String> names(List<Integer> ids) {
    return ids.stream().map(this::name).toList();
  }

  long count(Predicate<ParsedEvent> kind) {
    return events.stream().filter(kind).count();
  }

  /**
   * Finds an event by its name, in any letter case, or as process:number. If several events match,
   * only the one with exactly this name is returned.
   */
  Optional<Integer> find(String name) {
    List<ExecutionEvent> found = execution.events().stream().filter(e -> isAlso(e, name)).toList();
    return found.stream()
        .filter(e -> found.size() == 1 || e.name().equals(name))
        .findFirst()
        .map(ExecutionEvent::id);
  }

  private boolean isAlso(ExecutionEvent event, String name) {
    return event.name().equalsIgnoreCase(name)
        || name.equalsIgnoreCase(execution.processes().get(event.process()) + ":" + event.place());
  }
}
