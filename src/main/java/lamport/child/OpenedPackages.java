package lamport.child;

import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lamport.io.BadInput;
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

  private static Instrumentation agent() {
    try {
      return ByteBuddyAgent.install();
    } catch (IllegalStateException e) {
      String flags =
          JvmSettings.openedPackages().stream()
              .map(name -> "\n  --add-opens=java.base/" + name + "=ALL-UNNAMED")
              .collect(Collectors.joining());
      throw new BadInput(
          BadInput.Kind.ENVIRONMENT,
          "this JVM lets no agent attach, so start it with these options:" + flags,
          e);
    }
  }
}
