package lamport.io.child;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Locations;
import net.bytebuddy.agent.ByteBuddyAgent;

/** Gives a JVM that someone else has started the access that the {@link JvmSettings} would. */
public final class OpenedPackages {
  private OpenedPackages() {}

  /** Attaches an agent, unless the packages are open. From JDK 21 on, the JVM warns of that. */
  public static synchronized void require() {
    Module base = Object.class.getModule();
    Module tool = OpenedPackages.class.getModule();
    Map<String, Set<Module>> closed =
        JvmSettings.openedPackages().stream()
            .filter(name -> !base.isOpen(name, tool))
            .collect(Collectors.toMap(name -> name, name -> Set.of(tool)));
    if (!closed.isEmpty()) {
      agent().redefineModule(base, Set.of(), Map.of(), closed, Set.of(), Map.of());
    }
  }

  /** Loads the agent into the JVM with the given id. No JVM may do that to itself. */
  public static void main(String[] args) {
    // It ends by throwing, since it looks for the agent here. The parent looks in the right place.
    ByteBuddyAgent.install(() -> args[0]);
  }

  /** Byte Buddy can start the child too, but leaves a debugger's option in its environment. */
  private static Instrumentation agent() {
    List<String> pid = List.of("" + ProcessHandle.current().pid());
    try {
      ChildJvm.unwatched(List.of(), Locations.ofTool(), OpenedPackages.class.getName(), pid)
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .onExit()
          .join();
      return ByteBuddyAgent.getInstrumentation();
    } catch (IOException | IllegalStateException e) {
      String flags =
          JvmSettings.openedPackages().stream()
              .map(name -> "\n  --add-opens=java.base/" + name + "=ALL-UNNAMED")
              .collect(Collectors.joining());
      throw new BadInput(
          FailureKind.ENVIRONMENT,
          "this JVM lets no agent attach, so start it with these options:" + flags,
          e);
    }
  }
}
