package lamport.io.child;

import java.nio.file.Files;
import java.nio.file.Path;
import lamport.io.BadInput;
import lamport.io.Locations;

/** Where the provers are. */
public final class ProverJar {
  /** Names their jar, if it is not beside the tool's. */
  public static final String PROPERTY = "lamport.provers";

  private ProverJar() {}

  /** There may be nothing there. */
  public static Path place() {
    Path beside = Locations.of(ProverJar.class).get(0).resolveSibling("lamport-prove.jar");
    return Path.of(System.getProperty(PROPERTY, beside.toString())).toAbsolutePath();
  }

  public static Path require() {
    Path jar = place();
    if (!Files.exists(jar)) {
      throw new BadInput(
          BadInput.Kind.ENVIRONMENT,
          """
          the provers are in a second jar, and there is no %s
          In a checkout of Lamport Check, `./lamport prove` builds it by itself. Or run
              mvn -Dquick -DskipTests -Pprove package
          there, and copy target/quick/lamport-prove.jar to that place."""
              .formatted(jar));
    }
    return jar;
  }
}
