package lamport.checker.check;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Limits;
import lamport.checker.engine.Query;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Runs a small extra search, such as for costs or vacuity, within the check's remaining time. */
record SideSearch(int threads, DoubleSupplier secondsLeft, Observer observer) {
  /** Searches one scope for a goal. Returns null if that had to be abandoned. */
  @Nullable Exploration forGoal(Subject subject, Scope scope, Requirement goal, Limits limits) {
    Query query = new Query(subject, scope, List.of(goal));
    return this.<Exploration>run(limits, control -> new EmbeddedEngine().explore(query, control))
        .orElse(null);
  }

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
