package lamport.analyze;

import java.util.List;
import lamport.execution.Execution;

/**
 * An execution, with what its file says of each event.
 *
 * @param sightings one per event; none if it comes from no file
 */
record Recording(
    String title, Execution execution, List<Sighting> sightings, boolean isLog, ClockRules rules) {
  private static final Sighting NOTHING = new Sighting("", 0, "");

  Recording(String title, Execution execution, List<Sighting> sightings) {
    this(title, execution, sightings, false, ClockRules.usual(execution.processes().size()));
  }

  Sighting sighting(int event) {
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
