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

/**
 * Opens the JDK packages that {@link JvmSettings} lists, in a JVM that was started without those
 * settings.
 */
public final class OpenedPackages {
  private OpenedPackages() {}

  /**
   * Opens any packages that are still closed, by attaching an agent. JDK 21 and later print a
   * warning about that.
   */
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

  /**
   * Loads the agent into the JVM with the given process id. A JVM may not attach to itself, so this
   * runs in a child.
   */
  public static void main(String[] args) {
    // This call attaches the agent and then throws, because it looks for the agent in this JVM. The
    // parent ignores the exit status.
    ByteBuddyAgent.install(() -> args[0]);
  }

  /**
   * Attaches the agent through our own child JVM. Byte Buddy's child would inherit a debugger's
   * option from the environment, and fail to start.
   */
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
