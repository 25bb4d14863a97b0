package lamport.ui;

import lamport.course.exercise.ScopeSettings;
import lamport.course.request.CheckRequest;
import lamport.course.request.ScopeOptions;
import lamport.course.request.SteppingRequest;
import lamport.io.Listener;

/** The workbench's check: that of the command line, as the page has changed it. */
record CheckJob(SteppingRequest request, CheckChoice choice) {
  /** It changes the request, so call it only in the child JVM, which has a copy. */
  CheckRequest.Checked check(Listener listener) {
    CheckRequest check = new CheckRequest();
    check.search = request.search;
    check.planning.keepsGoing = choice.keepsGoing();
    ScopeData scope = choice.scope();
    // The user may have named a large scope for stepping. Limit the states, so that the automatic
    // check does not fill the memory.
    boolean isGraded = request.search.exerciseName != null && scope == null;
    check.planning.maxStates = isGraded ? null : request.maxStates;
    if (scope != null) {
      return check.checkIn(
          subject -> scope.toScope(request.start(subject, null).scope(), subject.problem()),
          listener);
    } else if (choice.isWholePlan()) {
      ScopeOptions options = request.search.scope;
      options.given = new ScopeSettings(options.given).withoutSizes().values();
    }
    return check.check(listener);
  }
}
