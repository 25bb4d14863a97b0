package lamport.lab.analyze;

import java.util.List;
import lamport.execution.Execution;

/**
 * An execution, with what its file says of each event.
 *
 * @param sightings one per event; none if it comes from no file
 */
record Recording(
    String title,
    Execution execution,
    List<ParsedEvent> sightings,
    boolean isLog,
    ClockRules rules) {
  private static final ParsedEvent NOTHING = new ParsedEvent("", 0, "");

  Recording(String title, Execution execution, List<ParsedEvent> sightings) {
    this(title, execution, sightings, false, ClockRules.usual(execution.processes().size()));
  }

  ParsedEvent sighting(int event) {
    return sightings.isEmpty() ? NOTHING : sightings.get(event);
  }

  Recording asLog() {
    return new Recording(title, execution, sightings, true, rules);
  }

  Recording with(ClockRules other) {
    return new Recording(title, execution, sightings, isLog, other);
  }

  String name(int event) {
    return execution.event(event).name();
  }
}
