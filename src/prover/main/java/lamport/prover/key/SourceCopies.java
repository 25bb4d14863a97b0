package lamport.prover.key;

import de.uka.ilkd.key.java.PositionInfo;
import de.uka.ilkd.key.java.SourceElement;
import de.uka.ilkd.key.java.statement.JmlAssert;
import de.uka.ilkd.key.java.statement.LoopStatement;
import de.uka.ilkd.key.parser.Location;
import de.uka.ilkd.key.util.ExceptionTools;
import java.io.IOException;
import java.net.MalformedURLException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.prover.InputText;
import lamport.prover.Place;
import lamport.prover.source.Program;
import lamport.prover.source.ProverLibrary;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The copies of the sources that KeY reads. They are numbered, and this maps them back to the
 * user's file names.
 */
record SourceCopies(List<InputText> sources) {
  private static final Pattern COPY =
      Pattern.compile("(?:FILE:|file:)?[^\\s\"']*source-(\\d+)\\.java");
  private static final Pattern LINE = Pattern.compile("(?:source-\\d+\\.java:|[Ll]ine:? |@)(\\d+)");

  static SourceCopies write(Program program, Path folder) throws IOException {
    List<InputText> sources =
        Stream.concat(program.sources().stream(), ProverLibrary.exceptions().stream()).toList();
    for (int at = 0; at < sources.size(); at++) {
      // KeY misses a comment that ends the file.
      Files.writeString(folder.resolve("source-" + at + ".java"), sources.get(at).text() + "\n");
    }
    return new SourceCopies(sources);
  }

  boolean contain(String pattern) {
    Pattern sought = Pattern.compile(pattern);
    return sources.stream().anyMatch(source -> sought.matcher(source.text()).find());
  }

  Optional<Place> placeOf(SourceElement statement) {
    // A for loop loses its place when KeY rewrites it.
    SourceElement placed =
        statement instanceof LoopStatement loop && loop.getGuard() != null
            ? loop.getGuardExpression()
            : statement;
    PositionInfo position = placed.getPositionInfo();
    int line =
        statement instanceof JmlAssert assertion
            ? assertion.getCondition().getStartLocation().getPosition().line()
            : position.getStartPosition().line();
    return fileIn(position.getURI().map(Object::toString).orElse(""))
        .filter(file -> line > 0)
        .map(file -> new Place(file, line));
  }

  /**
   * Turns one of KeY's errors into a message for the user. The file, the line and the reason may
   * each be in a different exception of the chain of causes.
   */
  BadInput worded(Exception error) {
    StringBuilder all = new StringBuilder();
    String reason = "";
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      Location location = locationOf(cause);
      if (location != null && location.getPosition() != null && location.getPosition().line() > 0) {
        all.append(location.getFileURI().map(Object::toString).orElse(""))
            .append(" line " + location.getPosition().line() + "\n");
      }
      reason = cause.getMessage() != null ? cause.getMessage() : reason;
      all.append(cause.getMessage()).append('\n');
    }
    Matcher line = LINE.matcher(all);
    String place =
        fileIn(all.toString()).orElse(sources.get(0).name())
            + (line.find() ? ":" + line.group(1) : "");
    String words = COPY.matcher(reason.strip().lines().findFirst().orElse("")).replaceAll("");
    words =
        words.replaceAll("^line \\d+:\\d+ |( at|,)? ?:?\\d+[:/]\\d+| expecting \\{.*", "").strip();
    if (words.matches(".*'(result|old|forall|exists|nothing)'.*")) {
      words += " JML's own words start with a backslash.";
    }
    return new BadInput(place + ": KeY cannot read this: " + words);
  }

  private static @Nullable Location locationOf(Throwable error) {
    try {
      return ExceptionTools.getLocation(error);
    } catch (MalformedURLException | RuntimeException e) {
      return null;
    }
  }

  private Optional<String> fileIn(String text) {
    return COPY.matcher(text)
        .results()
        .findFirst()
        .map(found -> sources.get(Integer.parseInt(String.valueOf(found.group(1)))).name());
  }
}
