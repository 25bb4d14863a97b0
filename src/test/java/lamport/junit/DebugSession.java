package lamport.junit;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.Location;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.ClassPrepareRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import lamport.Deadline;
import lamport.Fixtures;
import lamport.Jvm;

/** A JVM without flags under a debugger, which has a breakpoint in {@link Forgetful#receive}. */
final class DebugSession implements AutoCloseable {
  static final Path SOURCE = Path.of("test/java/lamport/junit/Forgetful.java");

  private static final long MOST_MILLIS = TimeUnit.MINUTES.toMillis(5);

  interface AtBreakpoint {
    void handle(BreakpointEvent hit) throws Exception;
  }

  final Process process;
  private final VirtualMachine machine;
  private final Path log;

  DebugSession(Path folder, Class<?> main, String... arguments) throws Exception {
    ListeningConnector connector =
        Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(one -> one.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> settings = connector.defaultArguments();
    settings.get("localAddress").setValue("127.0.0.1");
    settings.get("timeout").setValue("" + MOST_MILLIS);
    String port = connector.startListening(settings).replaceAll(".*:", "");
    String agent = "-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:" + port;
    log = folder.resolve("log");
    ProcessBuilder command = Jvm.withoutSettings(main, List.of(), arguments);
    // Here it is harder than on the command line, since every child would inherit it.
    command.environment().put("JAVA_TOOL_OPTIONS", agent);
    process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    machine = connector.accept(settings);
    connector.stopListening(settings);
  }

  /** Lets the program run to its end, and returns its status. */
  int run(int suspendPolicy, AtBreakpoint action) throws Exception {
    ClassPrepareRequest loading = machine.eventRequestManager().createClassPrepareRequest();
    loading.addClassFilter(Forgetful.class.getName());
    loading.enable();
    while (true) {
      EventSet events = machine.eventQueue().remove(MOST_MILLIS);
      assertThat(events).as(output()).isNotNull();
      for (Event event : events) {
        if (event instanceof VMDisconnectEvent) {
          return new Deadline(5).exitStatus(process);
        } else if (event instanceof ClassPrepareEvent loaded) {
          Location line = loaded.referenceType().locationsOfLine(markedLine()).get(0);
          BreakpointRequest breakpoint =
              machine.eventRequestManager().createBreakpointRequest(line);
          breakpoint.setSuspendPolicy(suspendPolicy);
          breakpoint.enable();
        } else if (event instanceof BreakpointEvent hit) {
          action.handle(hit);
        }
      }
      try {
        events.resume();
      } catch (VMDisconnectedException hasEnded) {
        return new Deadline(5).exitStatus(process);
      }
    }
  }

  String output() {
    return Fixtures.read(log);
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  private static int markedLine() {
    return (int)
            Fixtures.read(SOURCE)
                .lines()
                .takeWhile(line -> !line.contains("The breakpoint."))
                .count()
        + 1;
  }
}
