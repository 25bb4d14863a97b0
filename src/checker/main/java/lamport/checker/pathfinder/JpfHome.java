package lamport.checker.pathfinder;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

  private static final long MOST_BYTES = 1 << 20;

  /**
   * Finds JPF by {@code --jpf-home}, then by {@code JPF_HOME}, then by JPF's own site.properties.
   */
  public static JpfHome find(@Nullable Path option) {
    return find(option, System.getenv("JPF_HOME"), System.getProperties());
  }

  static JpfHome find(@Nullable Path option, @Nullable String variable, Properties system) {
    if (option != null) {
      return at(option, "--jpf-home");
    } else if (variable != null && !variable.isBlank()) {
      return at(Path.of(variable), "JPF_HOME");
    }
    Path workingFolder = Path.of(system.getProperty("user.dir", ""));
    for (Path site : siteFiles(workingFolder, Path.of(system.getProperty("user.home", "")))) {
      String named = Files.isRegularFile(site) ? coreIn(site, system) : "";
      if (!named.isEmpty()) {
        return at(workingFolder.resolve(TextFiles.path(named)), site.toString());
      }
    }
    throw new BadInput(
        "Java PathFinder was not found. "
            + GUIDE
            + ", and name its folder with --jpf-home, in"
            + " JPF_HOME, or as jpf-core in ~/.jpf/site.properties. The default engine needs no"
            + " install.");
  }

  public Path launcher() {
    return folder.resolve("build").resolve("RunJPF.jar");
  }

  Path library() {
    return folder.resolve("build").resolve("jpf.jar");
  }

  /** Rejects a path with a comma or a semicolon in it, since JPF would split the path there. */
  static void requireUnsplit(Path folder) {
    Path real = folder.toAbsolutePath().normalize();
    if (real.toString().contains(",") || real.toString().contains(";")) {
      throw new BadInput(
          real + ": Java PathFinder cannot use a path with a comma or a semicolon in it");
    }
  }

  /** Returns the places where JPF looks for site.properties, in the same order. */
  private static List<Path> siteFiles(Path workingFolder, Path userHome) {
    List<Path> folders = new ArrayList<>();
    for (Path folder = workingFolder; folder != null; folder = folder.getParent()) {
      folders.add(folder);
    }
    folders.addAll(List.of(userHome.resolve(".jpf"), userHome.resolve("jpf")));
    return folders.stream().map(folder -> folder.resolve("site.properties")).toList();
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
    requireUnsplit(home.folder);
    return home;
  }

  private static String coreIn(Path site, Properties system) {
    Properties properties = new Properties(system);
    properties.setProperty("config_path", site.resolveSibling("").toString());
    try {
      properties.load(new StringReader(TextFiles.read(site, MOST_BYTES)));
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
                          properties.getProperty(String.valueOf(use.group(1)), "").strip()));
    }
    return value;
  }
}
