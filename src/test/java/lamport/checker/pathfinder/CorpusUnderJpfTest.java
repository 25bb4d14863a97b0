package lamport.checker.pathfinder;

import static lamport.checker.pathfinder.Agreement.assertAgreement;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each correct class of the corpus holds under the real JPF, with the fewest processes. */
@NeedsJpf
@Tag("slow")
class CorpusUnderJpfTest {
  private static final Pattern OPTIONS = Pattern.compile("// options: (none|(?<some>.*?));");
  private static final Pattern SIZES = Pattern.compile("@Processes\\((.*?)\\)");
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  static List<Path> corpus() throws IOException {
    try (Stream<Path> files = Files.walk(Fixtures.RESOURCES.resolve("corpus"))) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("corpus")
  void hasTheEmbeddedEnginesVerdicts(Path file) {
    String source = Fixtures.read(file);
    String scope = "--threads 1 --processes " + fewestProcesses(source);
    // With the default of six, the clocks would take as long as all the others.
    String events = source.contains("implements LogicalClock") ? "--events 4" : "";

    assertThat(assertAgreement(file, scope, events, optionsOf(source)).summary())
        .isEqualTo("holds");
  }

  private static String optionsOf(String source) {
    Matcher firstLine = OPTIONS.matcher(source);
    assertThat(firstLine.lookingAt()).as("the first line names the options").isTrue();
    return firstLine.group("some") == null ? "" : firstLine.group("some");
  }

  private static int fewestProcesses(String source) {
    return SIZES
        .matcher(source)
        .results()
        .flatMap(sizes -> NUMBER.matcher(sizes.group(1)).results())
        .map(MatchResult::group)
        .mapToInt(Integer::parseInt)
        .min()
        .orElse(2);
  }
}
