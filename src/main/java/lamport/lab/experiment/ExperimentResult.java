package lamport.lab.experiment;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import lamport.lab.study.StudyResult;
import lamport.lab.study.Table;

/** An experiment's findings, and the single runs that they sum up. */
public record ExperimentResult(StudyResult findings, Table runs) {
  static final String SPREAD_NOTE =
      "Figures are percentages: the mean over seeds ± one standard deviation.";

  static ObjectNode details(String experiment, Seeds seeds) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("experiment", experiment)
        .put("seed", seeds.first())
        .put("seeds", seeds.count());
  }

  /** NaN if there is no whole. */
  static double percent(long part, long whole) {
    return 100.0 * part / whole;
  }
}
