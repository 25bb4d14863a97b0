package lamport.junit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lamport.course.request.Answer;
import lamport.course.request.SimulateRequest;
import lamport.io.BadInput;
import lamport.io.Notes;
import lamport.io.child.Child;
import lamport.io.child.JvmSettings;
import lamport.io.proof.Provers;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The child JVMs that answer the assertions. */
final class Children {
  /**
   * Random runs take less time than a JVM takes to start, so they all share one. It ends with this
   * JVM.
   */
  private static @Nullable Child simulator;

  private Children() {}

  /** Asks a new child. If that gives no answer, the error's message includes {@code heading}. */
  static Answer ask(Object request, String heading) {
    Notes notes = new Notes();
    try (Child child = start(request)) {
      return child.ask(request, Answer.class, notes);
    } catch (BadInput e) {
      throw failure(e, notes, heading);
    }
  }

  static synchronized Answer simulate(SimulateRequest request) {
    Notes notes = new Notes();
    try {
      Child known = simulator;
      Child child = known != null && known.process.isAlive() ? known : start(request);
      simulator = child;
      return child.ask(request, Answer.class, notes);
    } catch (BadInput e) {
      // A call that never returned may still be running there.
      Optional.ofNullable(simulator).ifPresent(Child::close);
      throw failure(e, notes, "");
    }
  }

  private static Child start(Object request) {
    List<String> options = new ArrayList<>(JvmSettings.ofUser());
    options.add("-D" + Provers.JAR_PROPERTY + "=" + Provers.jar());
    return Child.start(request.getClass(), options, Path.of(""));
  }

  private static AssertionError failure(BadInput cause, Notes notes, String heading) {
    notes.note(heading);
    return new AssertionError(
        String.join("\n", notes.all()) + "\n" + cause.failure.printed(), cause);
  }
}
