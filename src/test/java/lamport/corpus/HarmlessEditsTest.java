package lamport.corpus;

import static lamport.corpus.HarmlessEdit.LOGGER;
import static lamport.corpus.HarmlessEdit.ONE_THREAD;
import static lamport.corpus.HarmlessEdit.PRINTED_TIME;
import static lamport.corpus.HarmlessEdit.PRINTING;
import static lamport.corpus.HarmlessEdit.STATIC_FIELD;
import static lamport.corpus.HarmlessEdit.STATISTICS;
import static lamport.corpus.HarmlessEdit.THREE_THREADS;
import static lamport.corpus.HarmlessEdit.TIMER_ALWAYS_SET;
import static lamport.corpus.HarmlessEdit.TIMER_NEVER_SET;
import static lamport.corpus.HarmlessEdit.TRUE_JML;
import static lamport.corpus.HarmlessEdit.UNUSED_DURABLE_FIELD;
import static lamport.corpus.Outcome.HOLDS;
import static lamport.corpus.Outcome.UNFINISHED;
import static lamport.corpus.Outcome.UNKNOWN;
import static lamport.corpus.Outcome.VIOLATED;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Edits that do not touch the protocol do not touch its verdicts. Every eighth class gets several
 * at once, in rotation; with {@code -Dlamport.stride=1} all do. With {@code
 * -Dlamport.exhaustive=true} each gets every edit singly, and {@code
 * -Dlamport.only=Raymond,Majority} picks classes.
 */
@Tag("slow")
class HarmlessEditsTest {
  private static final List<List<HarmlessEdit>> ROTATION =
      List.of(
          List.of(STATIC_FIELD, PRINTING, TIMER_NEVER_SET, THREE_THREADS),
          List.of(STATISTICS),
          List.of(LOGGER, TRUE_JML, PRINTED_TIME, ONE_THREAD),
          List.of(STATIC_FIELD, TRUE_JML, UNUSED_DURABLE_FIELD, TIMER_ALWAYS_SET),
          List.of(STATISTICS, LOGGER, PRINTING, THREE_THREADS));

  /** It shares no factor with the rotation's length, so that every edit has its turn. */
  private static final int STRIDE = 8;

  @TempDir Path folder;

  static Stream<Arguments> correct() {
    return withEdits(Specimen.correct());
  }

  static Stream<Arguments> wrong() {
    return withEdits(Specimen.wrong());
  }

  private static Stream<Arguments> withEdits(List<Specimen> specimens) {
    String only = System.getProperty("lamport.only");
    int stride =
        Boolean.getBoolean("lamport.exhaustive") ? 1 : Integer.getInteger("lamport.stride", STRIDE);
    return specimens.stream()
        .filter(
            specimen ->
                only == null
                    ? specimens.indexOf(specimen) % stride == 0
                    : List.of(only.split(",", -1)).contains(specimen.name()))
        .map(specimen -> Arguments.of(specimen, editsFor(specimen, specimens.indexOf(specimen))));
  }

  /** Each inner list is applied at once, for one check. */
  private static List<List<HarmlessEdit>> editsFor(Specimen specimen, int turn) {
    if (Boolean.getBoolean("lamport.exhaustive")) {
      return Stream.of(HarmlessEdit.values())
          .filter(edit -> edit.fits(specimen))
          .map(List::of)
          .toList();
    }
    return List.of(
        ROTATION.get(turn % ROTATION.size()).stream().filter(edit -> edit.fits(specimen)).toList());
  }

  @Test
  void everyEditChangesEveryClassThatItFitsAndCompiles() {
    for (Specimen specimen :
        Stream.concat(Specimen.correct().stream(), Specimen.wrong().stream()).toList()) {
      Specimen edited = specimen;
      for (HarmlessEdit edit : HarmlessEdit.values()) {
        if (edit.fits(edited)) {
          Specimen before = edited;
          edited = edit.applyTo(before);
          assertThat(edited).as("%s", edit).isNotEqualTo(before);
        }
      }
      assertThat(Javac.compiles(edited)).as(edited.text()).isTrue();
    }
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("correct")
  void aCorrectClassKeepsItsVerdicts(Specimen specimen, List<List<HarmlessEdit>> checks) {
    assertKept(Outcome.promisedBy(specimen), specimen, checks);
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("wrong")
  void aWrongClassKeepsItsVerdicts(Specimen specimen, List<List<HarmlessEdit>> checks) {
    Outcome unedited = specimen.check(folder);
    assertThat(unedited.verdict()).as(unedited.report()).isEqualTo(VIOLATED);
    assertKept(unedited, specimen, checks);
  }

  private void assertKept(Outcome before, Specimen specimen, List<List<HarmlessEdit>> checks) {
    SoftAssertions softly = new SoftAssertions();
    for (List<HarmlessEdit> edits : checks) {
      Specimen edited = specimen;
      for (HarmlessEdit edit : edits) {
        edited = edit.applyTo(edited);
      }
      Outcome after = edited.check(folder);
      softly
          .assertThat(after.verdict())
          .as("%s with %s:%n%s", specimen, edits, after.report())
          .isIn(allowed(before.verdict(), edits));
      Map<String, String> expected = new TreeMap<>(before.properties());
      // An unfinished property had no verdict to keep.
      expected.values().removeIf(UNFINISHED::equals);
      if (edits.contains(TRUE_JML)) {
        // A limit that leaves another true property unknown does the same to a true clause.
        expected.putIfAbsent("jml", expected.containsValue(UNKNOWN) ? UNKNOWN : HOLDS);
      }
      expected.forEach(
          (property, verdict) -> {
            Set<String> allowed = allowed(verdict, edits);
            // A violation may end the check before a true property has had all its scopes.
            if (before.verdict().equals(VIOLATED)
                && (!verdict.equals(VIOLATED) || edits.contains(STATISTICS))) {
              allowed.add(UNFINISHED);
            }
            softly
                .assertThat(after.properties().get(property))
                .as("%s of %s with %s", property, specimen, edits)
                .isIn(allowed);
          });
    }
    softly.assertAll();
  }

  private static Set<String> allowed(String verdict, List<HarmlessEdit> edits) {
    Set<String> allowed = new TreeSet<>(Set.of(verdict));
    if (edits.contains(STATISTICS)) {
      allowed.add(UNKNOWN);
    }
    return allowed;
  }
}
