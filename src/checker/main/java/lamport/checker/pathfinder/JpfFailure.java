package lamport.checker.pathfinder;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.checker.load.Subject;
import lamport.io.BadInput;

/** Tells the user why Java PathFinder ended without a result, and what to do. */
final class JpfFailure {
  private static final Pattern WRONG_JDK =
      Pattern.compile(
          "(?i)class ?file version|major version|UnsupportedClassVersion|java version|NoSuch(Field|Method)");

  private static final Pattern FRAME =
      Pattern.compile("(?<type>.+?)(\\$\\$Lambda.*)?\\.[^.]+\\((.*/)?(?<place>.+:\\d+)\\)");

  private JpfFailure() {}

  static BadInput of(JpfReport report, SearchLog log, JpfHome home, Subject subject) {
    List<String> lines = report.error == null ? report.trouble : List.of(report.error);
    String said = lines.isEmpty() ? "it ended without a result" : String.join("; ", lines);
    if (!subject.isBuiltIn()) {
      // This JPF has already checked a built-in protocol, so the installation is not at fault.
      return new BadInput(
          "Java PathFinder cannot run this protocol's code ("
              + Objects.requireNonNullElse(log.gap, said)
              + (log.gapPlace != null ? " at " + log.gapPlace : placeIn(report.frames, subject))
              + "). Its model of Java has gaps. Use plainer code there, or the default engine.");
    } else if (WRONG_JDK.matcher(said).find()) {
      return new BadInput(
          String.format(
              "the Java PathFinder in %s does not fit this JDK %s (%s). %s, and run this"
                  + " tool on JDK 17.",
              home.folder(), Runtime.version().feature(), said, JpfHome.GUIDE));
    }
    return new BadInput(
        String.format(
            "the Java PathFinder in %s failed (%s). Check that it is branch java-17,"
                + " fully built, and that this is JDK 17; or use the default engine.",
            home.folder(), said));
  }

  /** Returns the innermost line of the user's code in a stack trace, as " at Mine.java:12". */
  private static String placeIn(List<String> frames, Subject subject) {
    return frames.stream()
        .map(FRAME::matcher)
        .filter(Matcher::matches)
        .filter(frame -> subject.classes().containsKey(Objects.requireNonNull(frame.group("type"))))
        .map(frame -> " at " + frame.group("place"))
        .findFirst()
        .orElse("");
  }
}
