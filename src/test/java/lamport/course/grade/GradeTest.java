package lamport.course.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeTest {
  private static final String RING = source("TokenRing");

  /** A kind of submission, and the row that it must get: status, score, clock, I, II, III. */
  record Kind(String source, String row) {}

  @TempDir Path folder;

  @Test
  @Tag("slow")
  void aMixedClassGetsTheRightRows() throws IOException {
    gradeAClassOf(kinds().size(), "--processes 3 --requests 2");
  }

  @Tag("slow")
  @Test
  void soItDoesInTheDefaultScopes() throws IOException {
    gradeAClassOf(kinds().size(), "");
  }

  @Test
  @Tag("slow")
  void aViolationInOneScopeDoesNotHideAnotherInALaterOne() throws IOException {
    // The clock breaks in the first scope, and II only in the third.
    String both =
        RING.replace("MutexProcess<String>", "MutexProcess<String>, Clocked")
            .replace(
                "public boolean mayEnter",
                "public long time() { return 0; } public long onAppSend() { return 0; }"
                    + " public void onAppReceive(long t) {} public boolean mayEnter");
    Path submission = Fixtures.write(folder.resolve("submission/Ring.java"), both).getParent();
    Path out = folder.resolve("out");

    Cli.run("grade --single --points clock=1,I=4,II=2,iii=2.5", submission, "--out", out);

    JsonNode results = new ObjectMapper().readTree(out.resolve("results.json").toFile());
    assertThat(results.path("score").asDouble()).isEqualTo(6.5);
    assertThat(results.findValuesAsText("status"))
        .containsExactly("failed", "passed", "failed", "passed");
    assertThat(results.findValuesAsText("max_score")).containsExactly("1", "4", "2", "2.5");
    assertThat(results.path("output").asText()).contains("Condition II is violated");
  }

  @Test
  void regradingLosesNobodysGrade() {
    Path in = folder.resolve("in");
    Path out = folder.resolve("out");
    String grade = "grade --processes 2 --points I=1 --out";
    Path ann =
        Fixtures.write(in.resolve("=ann.java"), RING.replace("return has;", "return false;"));
    Cli.run(grade, out, in);
    Fixtures.write(in.resolve("bob.java"), RING);
    assertThat(Cli.run(grade, out, in).status()).isZero();

    Cli single = Cli.run(grade, out, "--single", ann);

    assertThat(single.err()).contains("1 other student, such as bob", "--out");
    assertThat(Fixtures.read(out.resolve("summary.csv"))).contains("ann,empty,0", "bob,holds,1");
    assertThat(out.resolve("results.json")).doesNotExist();
  }

  @Test
  void aDownloadIsGradedByStudentAndADoubtIsNoZero() {
    Path in = folder.resolve("in");
    Path out = folder.resolve("out");
    String other = RING.replace("return has;", "return true;");
    Fixtures.write(
        in.resolve("müllerzoë_LATE_101_7_Ring-1.java"), RING.replace("\"token\"", "Words.T"));
    Fixtures.write(
        in.resolve("müllerzoë_LATE_101_8_Words.java"), "interface Words { String T = \"\"; }");
    Fixtures.write(in.resolve("müllerzoë_LATE_101_9_report.pdf"), "%PDF");
    Fixtures.write(in.resolve("leebob_102_10_Ring.java"), RING);
    Fixtures.write(in.resolve("leebob_102_11_Ring (1).java"), other);

    Cli result = Cli.run("grade --processes 2 --points I=1 --class Absent --out", out, in);

    assertThat(SummaryTable.read(out, "status", "score"))
        .isEqualTo(Map.of("müllerzoë_101", "holds 1", "leebob_102", "needs-review "));
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).contains("1 of 2", "several protocols", "Ring (1).java");
    assertThat(Fixtures.read(out.resolve("summary.csv"))).startsWith("\uFEFFstudent,");
    assertThat(Fixtures.read(out.resolve("feedback/leebob_102.txt"))).doesNotContain(in.toString());
  }

  @Test
  @Tag("slow")
  void aStateExplosionIsTheStudentsOwn() {
    Path out = folder.resolve("out");

    Cli result =
        Cli.run(
            "grade --single --processes 6 --rounds 3 --points I=1 --time-limit 2 --out",
            out,
            Fixtures.submission("QueueMutex"));

    assertThat(SummaryTable.read(out, "status", "score", "note").get("QueueMutex"))
        .startsWith("unknown 0 the check used up its CPU time")
        .contains("steps were checked");
    assertThat(result.status()).isZero();
    assertThat(result.out()).contains("1 submission ran out of --time-limit");
  }

  @Test
  void badOptionsStopItBeforeItStarts() {
    assertThat(Cli.run("grade", folder.resolve("absent")).err()).contains("no such folder");
    assertThat(Cli.run("grade", folder).err()).contains("from 1 to");
    assertThat(Cli.run("grade --points I=-1", folder).err()).contains("--points");
    assertThat(Cli.run("grade --points V=1", folder).err()).contains("no property 'V'");
    assertThat(Cli.run("grade --processes 2 --requesters P2", folder).err()).contains("names P2");
  }

  static Map<String, Kind> kinds() {
    Map<String, Kind> kinds = new LinkedHashMap<>();
    kinds.put(
        "=1+1",
        new Kind(
            Fixtures.read(Fixtures.RESOURCES.resolve("solutions/Ricart.java")),
            "holds 4 holds holds holds holds"));
    kinds.put("ring, \"the\"", new Kind(RING, "violated 2 not-applicable holds violated holds"));
    kinds.put(
        "shared", new Kind(source("StaticQueue"), "refused 0 refused refused refused refused"));
    kinds.put("typo", new Kind("class {", "does-not-compile 0" + " does-not-compile".repeat(4)));
    kinds.put(
        "loops",
        new Kind(
            RING.replace("wants = true;", "while (!wants) {}"),
            "refused 0 refused refused refused refused"));
    kinds.put(
        "eats",
        new Kind(
            RING.replace(
                "wants = true;",
                "var all = new java.util.ArrayList<long[]>(); while (!wants) all.add(new long[99999]);"),
            "unknown 0 not-applicable unknown unknown unknown"));
    kinds.put(
        "idle",
        new Kind(
            RING.replace("return has;", "return false;"),
            "violated 0 not-applicable empty empty violated"));
    kinds.put(
        "throws",
        new Kind(
            RING.replace("wants = true;", "throw new Error();"),
            "violated 0 not-applicable unknown unknown unknown"));
    return kinds;
  }

  private void gradeAClassOf(int size, String options) throws IOException {
    List<Map.Entry<String, Kind>> kinds = List.copyOf(kinds().entrySet());
    Map<String, String> expected = new TreeMap<>();
    for (int i = 0; i < size; i++) {
      Map.Entry<String, Kind> kind = kinds.get(i % kinds.size());
      String student = i < kinds.size() ? kind.getKey() : "student" + i;
      Fixtures.write(
          folder.resolve("in").resolve(student + (i % 2 == 0 ? ".java" : "/src/Mine.java")),
          kind.getValue().source);
      expected.put(student.replace("=1+1", "'=1+1"), kind.getValue().row);
    }
    Path out = folder.resolve("in/grades");

    Cli result = Cli.run("grade --memory 256", options, folder.resolve("in"), "--out", out);

    Map<String, String> rows = SummaryTable.read(out, "status", "score", "clock", "I", "II", "III");
    assertThat(rows).isEqualTo(expected);
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("[" + size + "/" + size + "]");
    assertThat(Fixtures.read(out.resolve("feedback/shared.txt")))
        .contains("0 of 4 points", "StaticQueue.queue");
  }

  private static String source(String name) {
    return Fixtures.read(Fixtures.submission(name));
  }
}
