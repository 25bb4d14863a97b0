package lamport.check;

import java.util.function.DoubleSupplier;
import java.util.function.Function;
import lamport.engine.Limits;
import lamport.search.Control;

/**
 * Runs a small search beside a check's stages, on its threads and within what is left of its time.
 */
record SideSearch(int threads, DoubleSupplier secondsLeft) {
  <T> T run(Limits limits, Function<Control, T> search) {
    Control control = new Control(threads, limits.states(), limits.localSteps(), limits.depth());
    return Supervisor.run(
        () -> search.apply(control), control, secondsLeft.getAsDouble(), new Observer() {});
  }
}
