package lamport.io.child;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.io.TextFiles;

/**
 * Reads the JVM options in {@code jvm.args} and combines them with the user's. The code that runs
 * before {@link Relaunch} starts its JVM avoids lambdas, since each adds milliseconds to start-up.
 */
public final class JvmSettings {
  /** The variables from which every JVM takes options. */
  static final List<String> VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** The option that starts a JVM for a debugger. */
  static final Pattern DEBUGGER = Pattern.compile("-(agentlib:|agentpath:\\S*|Xrun)jdwp\\S*");

  private static final Pattern COLLECTOR =
      Pattern.compile("-XX:\\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC");

  private JvmSettings() {}

  /** Whether this JVM was started with the settings. */
  public static boolean areInForce() {
    return Boolean.getBoolean("lamport.hasJvmSettings");
  }

  /** The options that this JVM was started with, from its command line and its environment. */
  public static List<String> ofThisJvm() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments();
  }

  /** The options in {@code LAMPORT_JAVA_OPTS}. */
  public static List<String> ofUser() {
    String options = System.getenv().getOrDefault("LAMPORT_JAVA_OPTS", "").strip();
    return options.isEmpty() ? List.of() : List.of(options.split("\\s+"));
  }

  /**
   * Returns the tool's settings followed by the given options. The settings for the garbage
   * collector are left out if those options or the environment choose another one.
   */
  public static List<String> followedBy(List<String> own) {
    StringBuilder chosen = new StringBuilder(String.join(" ", own));
    for (String variable : VARIABLES) {
      chosen.append(' ').append(System.getenv().getOrDefault(variable, ""));
    }
    List<String> options = settings(chosen.toString());
    options.addAll(own);
    return options;
  }

  /** The packages of {@code java.base} that the settings open. */
  public static List<String> openedPackages() {
    String prefix = "--add-opens=java.base/";
    return settings("").stream()
        .filter(option -> option.startsWith(prefix))
        .map(option -> option.substring(prefix.length(), option.lastIndexOf('=')))
        .toList();
  }

  static List<String> settings(String usersOptions) {
    Matcher collector = COLLECTOR.matcher(usersOptions);
    String chosen = collector.find() ? collector.group() : null;
    List<String> options = new ArrayList<>();
    String file = TextFiles.resource("/lamport/jvm.args").replace("\r", "");
    for (String paragraph : file.split("\n\n", -1)) {
      if (chosen != null && COLLECTOR.matcher(paragraph).find() && !paragraph.contains(chosen)) {
        continue; // A JVM does not start if its options select two collectors.
      }
      for (String line : paragraph.split("\n", -1)) {
        if (line.startsWith("-")) {
          options.add(line.strip());
        }
      }
    }
    return options;
  }
}
