package lamport.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Deadline;
import lamport.Fixtures;
import lamport.OpenWorkbench;
import lamport.cli.Main;
import lamport.course.request.SteppingRequest;
import lamport.io.Locations;
import lamport.io.child.ChildJvm;
import lamport.io.child.JvmSettings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the workbench answers, asked as its page asks. */
class WorkbenchTest {
  private static final Path MUTEX = Fixtures.submission("QueueMutex");
  private static final String TIE_BREAK = "a.pid - b.pid";

  @TempDir Path folder;
  private OpenWorkbench workbench;

  @AfterEach
  void close() throws Exception {
    if (workbench != null) {
      workbench.close();
    }
  }

  @Test
  void aVerdictIsGoneTheMomentThatTheFileChanges() throws Exception {
    Path file = Fixtures.edited(MUTEX, folder);
    workbench = new OpenWorkbench(folder, "--processes 2 --app-messages 0");
    JsonNode before = awaitStatus("summary");
    assertThat(before.at("/summary/verdict").asText()).isEqualTo("holds");

    // Neither its size nor its time tells of this change.
    FileTime time = Files.getLastModifiedTime(file);
    Fixtures.edited(MUTEX, folder, TIE_BREAK, "a.pid - a.pid");
    Files.setLastModifiedTime(file, time);
    assertThat(status().at("/summary/verdict").asText()).isNotEqualTo("holds");
    for (String request : List.of("check", "play", "search", "save")) {
      assertThat(workbench.ask(request, Map.of("revision", before.path("revision"))).toString())
          .isEqualTo("{\"stale\":true}");
    }
  }

  @Test
  @Tag("slow")
  void aSaveEndsTheCheckUnderWayAndStartsAnother() throws Exception {
    Path file = Fixtures.edited(MUTEX, folder);
    SteppingRequest endless = new SteppingRequest();
    endless.search.arguments = List.of(file.toString());
    endless.search.threads = 1;
    endless.search.scope.given.put("processes", "6");
    Supplier<List<ProcessHandle>> checks = () -> children(BackgroundCheck.class);
    try (Revisions revisions = Revisions.watch(new LiveProtocol(endless, null))) {
      List<ProcessHandle> first = checks.get();
      assertThat(first).hasSize(1);
      Fixtures.write(file, Fixtures.read(file) + "// edited\n");
      OpenWorkbench.await(() -> checks.get().size() == 1 && !checks.get().equals(first));
      assertThat(revisions.current().number).isGreaterThan(1);
    }
    assertThat(checks.get()).isEmpty();
    assertThat(children(StepServer.class)).isEmpty();
  }

  /**
   * The JVMs below this one that run a main class. Their command lines are too long to ask Java
   * for.
   */
  private static List<ProcessHandle> children(Class<?> main) {
    return ProcessHandle.current()
        .children()
        .filter(
            child -> {
              try {
                return Files.readString(Path.of("/proc/" + child.pid() + "/cmdline"))
                    .contains(main.getName());
              } catch (IOException hasEnded) {
                return false;
              }
            })
        .toList();
  }

  @Test
  void aFingerprintTellsEveryWriteFromNone() throws Exception {
    Path file = Fixtures.write(folder.resolve("A.java"), "class A {}");
    WatchedFiles files = new WatchedFiles(() -> List.of(folder));
    List<String> first = files.fingerprint();
    FileTime time = Files.getLastModifiedTime(file);
    Fixtures.write(folder.resolve("notes.txt"), "no code");
    assertThat(files.fingerprint()).isEqualTo(first);

    Files.setLastModifiedTime(Fixtures.write(file, "class B {}"), time);
    assertThat(files.fingerprint()).isNotEqualTo(first);
    // A check may have read the text in between.
    Files.setLastModifiedTime(
        Fixtures.write(file, "class A {}"), FileTime.fromMillis(time.toMillis() + 5));
    assertThat(files.fingerprint()).isNotEqualTo(first);
  }

  @Test
  @Tag("slow")
  void aSearchGivesWayToAStepAndToASaveOfTheSpecification() throws Exception {
    Path spec = Fixtures.edited(Fixtures.RESOURCES.resolve("specs/ChannelLengths.java"), folder);
    workbench =
        new OpenWorkbench(
            "lamport --rounds unbounded --processes 4 --threads 1 --properties I --spec", spec);
    FutureTask<JsonNode> stopped = searchUnderWay();
    play(); // As from another tab.
    assertThat(stopped.get().path("lines").toString())
        .contains("unknown, as the search was interrupted")
        .doesNotContain("holds");

    FutureTask<JsonNode> search = searchUnderWay();
    Fixtures.edited(spec, folder, "return longest;", "return shortest;");
    JsonNode place = awaitStatus("failure").at("/failure/places/0");
    assertThat(place.path("line").asInt()).isEqualTo(21);
    assertThat(place.at("/lines/4").asText().substring(place.path("column").asInt()))
        .isEqualTo("shortest;");
    assertThat(search.get().path("stale").asBoolean()).isTrue();
  }

  @Test
  @Tag("slow")
  void codeThatDoesNotCompileLoopsOrThrowsLeavesTheWorkbenchRunning() throws Exception {
    Path file = Fixtures.edited(MUTEX, folder, "queue.add(mine);", "queue.add(mine)");
    workbench = new OpenWorkbench(file, "--processes 2");
    assertThat(status().at("/failure/places/0/message").asText()).isEqualTo("';' expected");

    Fixtures.edited(
        MUTEX, folder, "queue.add(mine);", "while (id == 0) {} queue.add(mine); n = 1 / (id - 1);");
    awaitStatus("name");
    assertThat(play("P0 requests").toString())
        .contains("while (id == 0)", "a call does not return");
    JsonNode thrown = play("P1 requests");
    assertThat(thrown.at("/findings/0/headline").asText()).contains("ArithmeticException");
    assertThat(thrown.path("choices").findValues("step")).isEmpty();
  }

  @Test
  @Tag("slow")
  void aWronglyDeclaredInvariantIsShownOnThePage() throws Exception {
    Path file =
        Fixtures.edited(
            MUTEX,
            folder,
            "int id, n, clock;",
            "int id, n, clock; @Invariant boolean fine() { return true; }");
    workbench = new OpenWorkbench(file, "--processes 2");
    assertThat(status().at("/failure/places/0/message").asText()).contains("fine: declare it as");

    Fixtures.edited(MUTEX, folder);
    assertThat(awaitStatus("summary").at("/summary/verdict").asText()).isEqualTo("holds");
  }

  @Test
  @Tag("slow")
  void aSavedRunOpensInItsScopeAndIsCheckedWithItsFaults() throws Exception {
    Path run =
        Fixtures.write(
            folder.resolve("run.txt"),
            "\uFEFFlamport run 1\r\nrounds 1\r\nduplicate 1\r\nlose 2\r\nP0 requests\r\nP1 loses from P0\r\nP1 requests\r\n");
    workbench = new OpenWorkbench(run, "--properties III");
    JsonNode played = play();
    assertThat(played.path("played").asInt()).isEqualTo(3);
    assertThat(played.at("/choices/0/channels/0/messages/0").toString())
        .contains(
            "REQUEST(1)",
            "P0 receives from P1",
            "P0 loses from P1",
            "P0 receives and keeps from P1");
    assertThat(awaitStatus("summary").at("/summary/extent").asText())
        .startsWith("III · ")
        .contains("2 lost messages");
  }

  @Test
  @Tag("slow")
  void aSavedRunsPropertyIsCheckedThoughItIsNotPromised() throws Exception {
    Path file = Fixtures.edited(MUTEX, folder, TIE_BREAK, "0");
    Fixtures.write(
        file, Fixtures.read(file).replace("public class", "@Promises(\"clock\") public class"));
    Path run = folder.resolve("run.txt");
    Cli.run("check", file, "--properties I --processes 3 --crashes 3 --app-messages 0 --save", run);
    workbench = new OpenWorkbench(run);
    assertThat(play().path("broken").asText()).isEqualTo("I");
    assertThat(awaitStatus("summary").at("/summary/extent").asText()).startsWith("I · ");
  }

  @Test
  @Tag("slow")
  void anExerciseInAnotherScopeIsCheckedButNotGraded() throws Exception {
    workbench = new OpenWorkbench(MUTEX, "--exercise skeleton --network reorder");
    JsonNode summary = awaitStatus("summary").path("summary");
    assertThat(summary.path("extent").asText()).contains("reordering network");
    assertThat(summary.path("points").asText()).isEmpty();
  }

  @Test
  @Tag("slow")
  void aCrashedSendersMessageCanBeReceivedOrMissed() throws Exception {
    workbench = new OpenWorkbench("lamport --processes 2 --crashes 1");

    JsonNode message = play("P0 requests", "P0 crashes").at("/choices/1/channels/0/messages/0");

    assertThat(message.path("receipt").asText()).isEqualTo("P1 receives from P0");
    assertThat(message.at("/faults/0/step").asText()).isEqualTo("P1 misses from P0");
  }

  @ParameterizedTest
  @CsvSource({
    "state-machine-eager, ",
    "clocks-converse, ",
    "test/resources/submissions/Polite.java, loop"
  })
  @Tag("slow")
  void eachKindIsSteppedSearchedAndSavedForReplay(String protocol, String line) throws Exception {
    workbench = new OpenWorkbench(protocol);
    JsonNode first = play(play().findValue("step").asText());
    JsonNode found =
        workbench.ask("search", Map.of("revision", 1, "run", first.path("run"))).path("run");
    Map<String, Object> request = Map.of("revision", 1, "run", found);
    String headline = workbench.ask("play", request).at("/findings/0/headline").asText();
    assertThat(headline).contains("is violated");

    // Step by step, each is among the choices that the page shows.
    List<String> taken = new ArrayList<>();
    for (JsonNode step : found.path("steps")) {
      JsonNode choices = play(taken.toArray(String[]::new)).path("choices");
      assertThat(choices.toString()).contains(step.toString());
      assertThat(choices.findValues("faults")).allMatch(JsonNode::isEmpty);
      taken.add(step.asText());
    }
    String text = workbench.ask("save", request).path("text").asText();
    assertThat(text.contains("\nloop\n")).isEqualTo(line != null);
    Cli replay = Cli.run("replay", Fixtures.write(folder.resolve("run.txt"), text));
    assertThat(replay.status()).isEqualTo(1);
    assertThat(replay.prose()).contains(headline);
  }

  @Test
  @Tag("slow")
  void aCheckThatRunsOutOfStatesOrIsKilledGivesNoPass() throws Exception {
    try (OpenWorkbench limited = new OpenWorkbench("lamport --processes 3 --max-states 100")) {
      workbench = limited;
      assertThat(awaitStatus("summary").at("/summary/verdict").asText()).isEqualTo("unknown");
    }
    List<ProcessHandle> earlier = ProcessHandle.current().children().toList();
    workbench = new OpenWorkbench("lamport --processes 4 --threads 1");
    ProcessHandle.current()
        .children()
        .filter(child -> !earlier.contains(child))
        .forEach(ProcessHandle::destroyForcibly);
    assertThat(awaitStatus("failure").at("/failure/heading").asText()).contains("signal 9");
    assertThat(status().path("summary").isNull()).isTrue();
  }

  @Test
  @Tag("slow")
  void aCallThatWaitsForEverIsRefusedAndTheRepairIsChecked() throws Exception {
    Path file =
        Fixtures.edited(
            MUTEX,
            folder,
            "queue.add(mine);",
            "try { new java.util.concurrent.LinkedBlockingQueue<Msg>().take(); } catch (InterruptedException e) {}");
    workbench = new OpenWorkbench(file, "--processes 2");
    ProcessHandle stuck = children(StepServer.class).get(0);
    assertThat(play("P0 requests").at("/failure/places/0/line").asInt()).isEqualTo(30);
    assertThat(stuck.isAlive()).isFalse();
    assertThat(play().path("played").toString()).isEqualTo("0");
    assertThat(awaitStatus("failure").at("/failure/places/0/lines/4").asText()).contains("take()");

    Fixtures.edited(MUTEX, folder);
    assertThat(awaitStatus("summary").at("/summary/verdict").asText()).isEqualTo("holds");
  }

  @Test
  @Tag("slow")
  void aSignalEndsTheWorkbenchAndItsChildren() throws Exception {
    List<String> words = List.of("ui", "lamport", "--processes", "4", "--threads", "1");
    Process ui =
        ChildJvm.of(
                JvmSettings.followedBy(List.of()), Locations.ofTool(), Main.class.getName(), words)
            .start();
    assertThat(ui.inputReader().readLine()).contains("Ctrl-C");
    List<ProcessHandle> checks = ui.descendants().toList();
    assertThat(checks).hasSize(2);
    ui.toHandle().destroy();
    assertThat(new Deadline(2).exitStatus(ui)).isIn(0, 130);
    assertThat(ui.getErrorStream()).isEmpty();
    OpenWorkbench.await(() -> checks.stream().allMatch(child -> child.info().command().isEmpty()));
  }

  @Test
  void aTypedFileOpensUnderItsOwnRulesAndIsFollowed() throws Exception {
    Path file = Fixtures.write(folder.resolve("sheet.txt"), "P ticks by 5\r\nP sends m1 to Q\r\n");
    workbench = new OpenWorkbench(file);
    Fixtures.write(file, Fixtures.read(file) + "P local\r\n");
    JsonNode worked =
        workbench.ask(
            "sheet", Map.of("text", workbench.ask("status", Map.of()).at("/sheets/start")));
    assertThat(worked.path("order").findValuesAsText("stamp")).containsExactly("5", "10");
    assertThat(worked.path("choices").toString())
        .contains("Q receives m1 from P", "P sends m2 to Q");
  }

  @Test
  @Tag("slow")
  void whatCannotBeOpenedIsRefusedAtOnce() {
    Path slip = Fixtures.write(folder.resolve("run.txt"), "P0 requests\nP1 reqests\n");
    Path log = Fixtures.write(folder.resolve("a.log"), "a {\"a\":1}\nstarts\n");
    Map.of(
            List.of("ui", slip), "run.txt:2: 'P1 reqests' is neither",
            List.of("ui", log), "this is a log",
            List.of("ui Missing.java"), "there is no such file",
            List.of("ui no-such"), "neither a file nor a built-in",
            List.of("ui --processes 3"), "--processes is only for a protocol",
            List.of("ui lamport --events 3"), "--events does not apply",
            List.of("ui --port 80"), "--port takes")
        .forEach(
            (command, message) -> {
              Cli refused = Cli.run(command.toArray());
              assertThat(refused.status()).isEqualTo(2);
              assertThat(refused.err()).contains(message);
            });
  }

  private FutureTask<JsonNode> searchUnderWay() throws Exception {
    FutureTask<JsonNode> search =
        new FutureTask<>(() -> workbench.ask("search", Map.of("revision", 1)));
    new Thread(search).start();
    OpenWorkbench.await(
        () -> workbench.ask("status", Map.of()).path("statesSearched").asLong() > 0);
    return search;
  }

  /** The run that the command line gives, or else these steps in its scope. */
  private JsonNode play(String... steps) throws IOException {
    JsonNode revision = status().path("revision");
    JsonNode start = workbench.ask("play", Map.of("revision", revision));
    ObjectNode run = (ObjectNode) start.path("run");
    Stream.of(steps).forEach(run.withArray("steps")::add);
    return steps.length == 0
        ? start
        : workbench.ask("play", Map.of("revision", revision, "run", run));
  }

  private JsonNode status() throws IOException {
    return workbench.ask("status", Map.of()).path("protocol");
  }

  private JsonNode awaitStatus(String key) throws Exception {
    OpenWorkbench.await(() -> !status().path(key).toString().matches("null|\"\""));
    return status();
  }
}
