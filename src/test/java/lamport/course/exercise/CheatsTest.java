package lamport.course.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** No built-in exercise gives points for its untouched starter, or for a way round its task. */
class CheatsTest {
  @TempDir Path folder;

  @Tag("slow")
  @ParameterizedTest(name = "{0}: {1}")
  @CsvFileSource(resources = "/cheats/cheats.txt", delimiter = '|', quoteCharacter = '`')
  void itEarnsNothing(String exercise, String idea, String base, String edits, String marks) {
    Path source =
        base.equals("starter")
            ? Fixtures.write(
                folder.resolve("Mine.java"), Assignment.named(exercise).starter().named("Mine"))
            : Fixtures.RESOURCES.resolve(base + ".java");
    Path work =
        Fixtures.edited(
            source, folder, edits == null ? new String[0] : edits.split(" => | ;; ", -1));

    Cli result =
        Cli.run("check --json --keep-going", work, "--exercise", inSmallScopes(exercise, folder));

    JsonNode grade = result.json().path("grade");
    assertThat(String.join(" ", grade.findValuesAsText("status"))).as(idea).isEqualTo(marks);
    assertThat(grade.path("score").asDouble()).isZero();
    assertThat(result.status()).isEqualTo(1);
    if (marks.contains("violated")) {
      Cli ended = Cli.run("check --json", work, "--exercise", inSmallScopes(exercise, folder));
      assertThat(ended.json().path("grade").path("score")).isEqualTo(grade.path("score"));
    }
  }

  /** A copy with no sampled runs, and for the default plan some of its scopes. */
  static Path inSmallScopes(String exercise, Path folder) {
    String text = ExerciseFile.named(exercise).selfContained().replaceAll("(?m)^sampling:.*\n", "");
    String scopes =
        switch (exercise) {
          case "livelock",
              "lost-message",
              "invariant",
              "durable-clock",
              "hybrid-clock",
              "snapshot" ->
              "";
          case "election" -> "scopes: [{rounds: 1}, {processes: 3, requests: 2}]";
          case "vector", "matrix" -> "scopes: {processes: 3, events: 4}";
          case "multicast" -> "scopes: {processes: 3, requests: 2, app-messages: 0}";
          case "maekawa" ->
              "scopes: [{processes: 3, app-messages: 0}, {requests: 1, app-messages: 0}]";
          case "release" -> "scopes: {processes: 3, app-messages: 0}";
          default -> "scopes: [{rounds: 2}, {processes: 3, requests: 2, app-messages: 0}]";
        };
    return Fixtures.write(
        folder.resolve("small.yaml"),
        text.replace("processes: [2, 3, 4]\n", "") + "sampling: false\n" + scopes);
  }
}
