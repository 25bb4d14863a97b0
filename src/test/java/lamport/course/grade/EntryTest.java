package lamport.course.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import lamport.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who handed in which files. Each student is shown with the number of files to check. */
class EntryTest {
  @TempDir Path folder;

  @Test
  void canvas() {
    assertThat(
            students(
                "leeann_1201_55_Mine.java",
                "leeann_1201_56_4711_Msg-1.java",
                "leeann_1201_57_my report.pdf",
                "leeann_1202_58_Mine.java",
                "núñezjosé_LATE_1203_59_hw 1.zip",
                "núñezjosé_LATE_1203_59_hw 1/Mine.java",
                "kimjo_1204_text.html",
                "team_1_1205_60_Mine.java",
                "team_1_1205_61_Msg.java",
                "LATE_anon_x7Gq2_62_Mine.java",
                "LATE_anon_x7Gq2_63_Msg.java",
                "fox_tom1206_question_9_64_Mine.java",
                "fox_tom1206_question_10_65_Msg.java"))
        .containsExactly(
            "anon_x7Gq2 2",
            "fox_tom_1206 2",
            "kimjo_1204 1",
            "leeann_1201 2",
            "leeann_1202 1",
            "núñezjosé_1203 2",
            "team_1_1205 2");
  }

  @Test
  void moodleWithAndWithoutFolders() {
    assertThat(
            students(
                "Ann Lee_301_assignsubmission_file_/Mine.java",
                "Ann Lee_301_assignsubmission_onlinetext_/onlinetext.html",
                "Ann Lee_302_assignsubmission_file/Mine.java",
                "Jose\u0301 Ruiz_303_assignsubmission_file_Mine.java",
                "Jose\u0301 Ruiz_303_assignsubmission_file_Msg_1_2_x.java",
                "Jose\u0301 Ruiz_303_assignsubmission_onlinetext_onlinetext.html"))
        .containsExactly("Ann Lee_301 2", "Ann Lee_302 1", "José Ruiz_303 2");
  }

  @Test
  void blackboardInAnyLanguage() {
    for (String word : List.of("attempt", "poging")) {
      assertThat(
              studentsIn(
                  folder.resolve(word),
                  "HW_2 Mutex_a_lee_" + word + "_2026-10-01-09-00-00.txt",
                  "HW_2 Mutex_a_lee_" + word + "_2026-10-01-09-00-00_Mine.java",
                  "HW_2 Mutex_a_lee_" + word + "_2026-10-01-09-00-00_Msg.java",
                  "HW_2 Mutex_b_lee_" + word + "_2026-10-01-10-00-00.txt",
                  "HW_2 Mutex_b_lee_" + word + "_2026-10-01-10-00-00_hw.zip",
                  "HW_2 Mutex_nofile_" + word + "_2026-10-01-11-00-00.txt"))
          .containsExactly("a_lee 2", "b_lee 1", "nofile 1");
    }
  }

  @Test
  void theLastAttemptWithCodeCounts() {
    students(
        "HW_ann_attempt_2026-10-01-09-00-00_Mine.java",
        "HW_ann_attempt_2026-10-02-09-00-00_Mine.java",
        "HW_ann_attempt_2026-10-03-09-00-00_report.pdf");

    StudentWork ann = StudentWork.allIn(folder, Path.of("out")).get(0);

    assertThat(ann.names()).containsExactly("HW_ann_attempt_2026-10-02-09-00-00_Mine.java");
    assertThat(ann.remark()).contains("3 attempts", "2026-10-02");
  }

  @Test
  void namesThatOnlyLookLikeASitesAreNotMerged() {
    assertThat(studentsIn(folder.resolve("a"), "hw_100_2_ann.java", "hw_100_2_bob.java"))
        .hasSize(2);
    assertThat(studentsIn(folder.resolve("b"), "lab_1_4711_ann.zip", "lab_1_4712_bob.zip"))
        .hasSize(2);
    assertThat(
            studentsIn(
                folder.resolve("c"),
                "cs_hw_ann_2026-10-01-09-00-00_a.zip",
                "cs_hw_bob_2026-10-01-09-00-00_a.zip"))
        .hasSize(2);
  }

  @Test
  void resultsGetNoRowAndHideNoStudent() {
    students("ann/Mine.java", "earlier/summary.csv", "earlier/feedback/ann.txt");

    assertThat(StudentWork.allIn(folder, folder.resolve("ann/grades")))
        .extracting(StudentWork::student)
        .containsExactly("ann");
  }

  private List<String> students(String... files) {
    return studentsIn(folder, files);
  }

  private static List<String> studentsIn(Path folder, String... files) {
    List.of(files).forEach(file -> Fixtures.write(folder.resolve(file), ""));
    return StudentWork.allIn(folder, Path.of("out")).stream()
        .map(entry -> entry.student() + " " + entry.names().size())
        .toList();
  }
}
