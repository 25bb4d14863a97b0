package lamport.junit;

import static lamport.junit.ProtocolAssert.assertThatProtocol;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.StackFrame;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.request.EventRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import lamport.Deadline;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Query;
import lamport.checker.guard.Watchdog;
import lamport.checker.load.Subject;
import lamport.checker.search.Control;
import lamport.cli.Main;
import lamport.course.request.SearchRequest;
import lamport.io.Notes;
import lamport.io.child.OpenedPackages;
import lamport.semantics.Refusal;
import lamport.semantics.Scope;
import lamport.specs.MutualExclusion;
import lamport.specs.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real debugger sessions, on JVMs that have no option but the debugger's agent. */
@Tag("slow")
class DebuggerTest {
  @TempDir Path folder;

  /** A student's test that fails. */
  static final class FailingTest {
    public static void main(String[] args) {
      assertThatProtocol(Forgetful.class).processes(2).rounds(2).holds(Property.I);
    }
  }

  /** A search, with the watchdog's polls of several minutes at once when a line is typed. */
  static final class HurriedWatchdog {
    public static void main(String[] args) throws Exception {
      OpenedPackages.require();
      SearchRequest request = new SearchRequest();
      request.arguments = List.of(DebugSession.SOURCE.toString());
      Subject subject = request.load(new Notes());
      Query query = new Query(subject, Scope.smallest(), List.of(MutualExclusion.INSTANCE));
      Watchdog watchdog = new Watchdog();
      Thread search =
          new Thread(
              () ->
                  watchdog.watchOver(
                      () ->
                          System.out.println(
                              "complete: "
                                  + new EmbeddedEngine()
                                      .explore(query, new Control(1, 9999, 9999, 99))
                                      .complete())));
      search.start();
      System.in.read();
      try {
        IntStream.range(0, 2000).forEach(poll -> watchdog.poll());
      } catch (Refusal refusal) {
        System.out.println("refused");
      }
      System.out.println("polled");
      search.join();
    }
  }

  @Test
  void aFailedAssertionStopsOnceAtEachReceiptOfItsCounterexample() throws Exception {
    List<String> hits = new ArrayList<>();
    try (DebugSession session = new DebugSession(folder, FailingTest.class)) {
      int status = session.run(EventRequest.SUSPEND_ALL, hit -> hits.add(variables(hit)));

      assertThat(status).isEqualTo(1);
      assertThat(session.output()).contains("AssertionError", "both hold the resource");
    }
    assertThat(hits)
        .containsExactly(
            "P0 gets \"ask\" from P0",
            "P0 gets \"go\" from P0",
            "P0 gets \"done\" from P0",
            "P0 gets \"ask\" from P1",
            "P1 gets \"go\" from P0");
  }

  @Test
  void aBreakpointIsNoHang() throws Exception {
    List<String> hits = new ArrayList<>();
    try (DebugSession session = new DebugSession(folder, HurriedWatchdog.class)) {
      int status =
          session.run(
              EventRequest.SUSPEND_EVENT_THREAD,
              hit -> {
                hits.add(variables(hit));
                hit.request().disable();
                session.process.getOutputStream().close();
                new Deadline(5)
                    .await(session.process.toHandle(), () -> session.output().contains("polled"));
              });

      assertThat(session.output()).contains("complete: true").doesNotContain("refused");
      assertThat(status).isZero();
    }
    assertThat(hits).singleElement().asString().matches("P0 gets \"ask\" from P[01]");
  }

  @ParameterizedTest
  @ValueSource(ints = {EventRequest.SUSPEND_ALL, EventRequest.SUSPEND_EVENT_THREAD})
  void timeAtABreakpointDoesNotCount(int suspendPolicy) throws Exception {
    try (DebugSession session = new DebugSession(folder, Main.class, check("15"))) {
      int status =
          session.run(
              suspendPolicy,
              hit -> {
                hit.request().disable();
                TimeUnit.SECONDS.sleep(16);
              });

      assertThat(session.output()).contains("Forgetful: holds.");
      assertThat(status).isZero();
    }
  }

  private static String[] check(String seconds) {
    String options = " --processes 4 --properties I --threads 1 --time-limit " + seconds;
    return ("check " + DebugSession.SOURCE + options).split(" ");
  }

  private static String variables(BreakpointEvent hit) throws Exception {
    StackFrame frame = hit.thread().frame(0);
    return "P%s gets %s from P%s"
        .formatted(
            frame.thisObject().getValue(frame.location().declaringType().fieldByName("self")),
            frame.getValue(frame.visibleVariableByName("word")),
            frame.getValue(frame.visibleVariableByName("from")));
  }
}
