package lamport.checker.check;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import lamport.checker.engine.Limits;
import lamport.checker.search.Control;
import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Runs a small extra search, such as for costs or vacuity, within the check's remaining time. */
record SideSearch(int threads, DoubleSupplier secondsLeft, Observer observer) {
  /** Returns the search's result, or empty if it returned null or had to be abandoned. */
  <T extends @NonNull Object> Optional<T> run(
      Limits limits, Function<Control, @Nullable T> search) {
    Control control = new Control(threads, limits.states(), limits.localSteps(), limits.depth());
    return Supervisor.<Optional<T>>run(
        () -> Optional.ofNullable(search.apply(control)),
        control,
        secondsLeft.getAsDouble(),
        observer.silent(),
        Optional::empty);
  }
}
