package lamport.lab.experiment;

import java.util.List;
import java.util.Map;
import lamport.lab.sync.ClockRule;
import lamport.lab.sync.Topology;

/**
 * What the user asked of an experiment. The last four components matter only for physical clocks.
 *
 * @param values the values of each parameter, as {@link Parameter#checked} returned them
 */
public record ExperimentSettings(
    Seeds seeds,
    Map<Parameter<?>, List<?>> values,
    List<Topology> graphs,
    double mu,
    double xi,
    ClockRule rule) {

  <T extends Number> List<T> all(Parameter<T> parameter) {
    return parameter.typed(values.getOrDefault(parameter, List.of()));
  }

  <T extends Number> T one(Parameter<T> parameter) {
    return all(parameter).get(0);
  }
}
