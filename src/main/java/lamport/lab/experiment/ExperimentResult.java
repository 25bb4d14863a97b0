package lamport.lab.experiment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import lamport.lab.study.StudyResult;

/** An experiment's summary, and as CSV the single runs behind it. */
public record ExperimentResult(StudyResult summary, String csv) {
  static final String NOTE =
      "Figures are percentages: the mean over seeds ± one standard deviation.";

  /** What the JSON says of an experiment, ahead of its results. */
  record Details(String experiment, long seed, int seeds, @JsonUnwrapped Record parameters) {
    Details(String experiment, Seeds seeds, Record parameters) {
      this(experiment, seeds.first(), seeds.count(), parameters);
    }
  }

  /** NaN if there is no whole. */
  static double percent(long part, long whole) {
    return 100.0 * part / whole;
  }
}
