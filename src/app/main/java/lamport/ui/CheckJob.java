package lamport.ui;

import java.util.Map;
import lamport.checker.load.Subject;
import lamport.course.exercise.ScopeSettings;
import lamport.course.request.CheckRequest;
import lamport.course.request.ScopeOptions;
import lamport.course.request.SteppingRequest;
import lamport.io.Listener;
import lamport.semantics.Scope;

/** The workbench's check: that of the command line, as the page has changed it. */
record CheckJob(SteppingRequest request, CheckChoice choice) {
  /** It changes the request, so call it only in the child JVM, which has a copy. */
  CheckRequest.Checked check(Listener listener) {
    CheckRequest check = new CheckRequest();
    check.search = request.search;
    check.planning.keepsGoing = choice.keepsGoing();
    boolean hasExercise = request.search.exerciseName != null;
    // The user may have named a large scope for stepping. Limit the states, so that the automatic
    // check does not fill the memory.
    check.planning.maxStates = (hasExercise && choice.isWholePlan()) ? null : request.maxStates;
    if (choice.isWholePlan()) {
      ScopeOptions options = request.search.scope;
      options.given =
          hasExercise ? Map.of() : new ScopeSettings(options.given).withoutSizes().values();
    } else if (choice.scope() != null || hasExercise) {
      return check.checkIn(this::scopeFor, listener);
    }
    return check.check(listener);
  }

  private Scope scopeFor(Subject subject) {
    Scope defaults = request.start(subject, null).scope();
    ScopeData scope = choice.scope();
    return scope == null ? defaults : scope.toScope(defaults, subject.problem());
  }
}
