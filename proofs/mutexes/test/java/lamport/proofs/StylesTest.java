package lamport.proofs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Correct mutexes in many styles are proved as they stand, but for those that are listed here. */
@Tag("slow")
class StylesTest {
  private static final Path STYLES = Proofs.RESOURCES.resolve("styles");
  private static final List<String> ALL = List.of("clock", "I", "II", "III", "exception");
  private static final List<String> WITHOUT_CLOCK = List.of("I", "III", "exception");

  /** A process that keeps its permissions breaks II, and III of it is beyond the proof rule. */
  private static final List<String> KEEPING_PERMISSIONS = List.of("clock", "I", "exception");

  private static final Map<String, List<String>> NOT_ALL =
      Map.ofEntries(
          Map.entry("RA1981", WITHOUT_CLOCK),
          Map.entry("TicketNode", WITHOUT_CLOCK),
          Map.entry("StaticDeferring", WITHOUT_CLOCK),
          Map.entry("RoucairolCarvalho", KEEPING_PERMISSIONS),
          Map.entry("KeptPermissions", KEEPING_PERMISSIONS),
          Map.entry("LazyPermitMutex", KEEPING_PERMISSIONS),
          Map.entry("HwRoucairolCarvalho", KEEPING_PERMISSIONS),
          Map.entry("NumberedEntry", WITHOUT_CLOCK));

  static List<Path> correct() throws IOException {
    List<Path> files = new ArrayList<>();
    try (Stream<Path> all = Files.walk(STYLES)) {
      files.addAll(Proofs.shareOf(all.filter(Files::isRegularFile).sorted().toList(), 10));
    }
    files.add(Proofs.RICART);
    files.add(Fixtures.submission("QueueMutex"));
    files.add(Fixtures.RESOURCES.resolve("plan/right/StaticDeferring.java"));
    files.add(Fixtures.RESOURCES.resolve("corpus/LamportQueue.java"));
    return files;
  }

  @ParameterizedTest
  @MethodSource("correct")
  void aCorrectClassIsProved(Path file) {
    String name = file.getFileName().toString().replace(".java", "");

    assertThat(Proofs.provedOf(file)).isEqualTo(NOT_ALL.getOrDefault(name, ALL));
  }
}
