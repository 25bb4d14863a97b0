package lamport.pathfinder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A built copy of jpf-core. */
public record JpfHome(Path folder) {
  static final String GUIDE =
      "Install jpf-core, branch java-17, by its makers' guide"
          + " (https://github.com/javapathfinder/jpf-core/wiki/How-to-install-JPF)";

  private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}]+)}");
  private static final int DEEPEST_VARIABLE = 10;

  /** By {@code --jpf-home}, then {@code JPF_HOME}, then JPF's own site.properties. */
  public static JpfHome find(@Nullable Path option) {
    return find(option, System.getenv("JPF_HOME"), Path.of(System.getProperty("user.home")));
  }

  static JpfHome find(@Nullable Path option, @Nullable String variable, Path userHome) {
    if (option != null) {
      return at(option, "--jpf-home");
    } else if (variable != null && !variable.isBlank()) {
      return at(Path.of(variable), "JPF_HOME");
    }
    Path site = userHome.resolve(".jpf").resolve("site.properties");
    String named = Files.isRegularFile(site) ? coreIn(site, userHome) : "";
    if (named.isEmpty()) {
      throw new BadInput(
          "Java PathFinder was not found. "
              + GUIDE
              + ", and name its folder with --jpf-home, in"
              + " JPF_HOME, or as jpf-core in ~/.jpf/site.properties. The default engine needs no"
              + " install.");
    }
    return at(site.resolveSibling(named), site.toString());
  }

  public Path launcher() {
    return folder.resolve("build").resolve("RunJPF.jar");
  }

  private static JpfHome at(Path folder, String namedBy) {
    JpfHome home = new JpfHome(folder.toAbsolutePath().normalize());
    if (!Files.isRegularFile(home.launcher())) {
      throw new BadInput(
          String.format(
              "%s names %s as Java PathFinder, but there is no build/RunJPF.jar in it. %s,"
                  + " and name the folder that it was built in.",
              namedBy, folder, GUIDE));
    }
    return home;
  }

  private static String coreIn(Path site, Path userHome) {
    Properties properties = new Properties();
    properties.setProperty("user.home", userHome.toString());
    properties.setProperty("config_path", site.resolveSibling("").toString());
    try (InputStream in = Files.newInputStream(site)) {
      properties.load(in);
    } catch (IOException e) {
      throw TextFiles.failure(site, "read", e);
    } catch (IllegalArgumentException e) {
      throw new BadInput(site + ": it has a bad \\u escape; write paths with forward slashes", e);
    }
    String value = properties.getProperty("jpf-core", "").strip();
    for (int depth = 0; depth < DEEPEST_VARIABLE; depth++) {
      value =
          VARIABLE
              .matcher(value)
              .replaceAll(
                  use ->
                      Matcher.quoteReplacement(
                          properties
                              .getProperty(String.valueOf(use.group(1)), use.group())
                              .strip()));
    }
    return value;
  }
}
