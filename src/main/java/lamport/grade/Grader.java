package lamport.grade;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import lamport.check.Verdict;
import lamport.child.ChildTool;
import lamport.search.Crew;
import lamport.specs.Property;

/**
 * Checks submissions, several at once.
 *
 * @param options passed to each {@code lamport check}
 */
public record Grader(Rubric rubric, List<String> options, double seconds, int megabytes, int jobs) {
  /** For starting, compiling and writing up, beyond the search's own limit. */
  private static final int SECONDS_OF_GRACE = 25;

  /** Returns the grades in the entries' order. The listener hears of each as it is ready. */
  public List<Grade> gradeAll(List<Entry> entries, Consumer<Grade> listener) {
    int running = Math.min(jobs, entries.size());
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / running);
    ExecutorService pool = Executors.newFixedThreadPool(running, Crew::thread);
    try {
      List<CompletableFuture<Grade>> grades = new ArrayList<>();
      for (Entry entry : entries) {
        grades.add(
            CompletableFuture.supplyAsync(() -> report(grade(entry, threads), listener), pool));
      }
      return grades.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      pool.shutdownNow();
    }
  }

  private synchronized Grade report(Grade grade, Consumer<Grade> listener) {
    listener.accept(grade);
    return grade;
  }

  private Grade grade(Entry entry, int threads) {
    List<String> arguments =
        new ArrayList<>(List.of("check", "--keep-going", "--ignore-annotations"));
    arguments.addAll(options);
    arguments.add(
        "--properties="
            + rubric.points().keySet().stream()
                .map(Property::toString)
                .collect(Collectors.joining(",")));
    arguments.addAll(List.of("--time-limit=" + seconds, "--threads=" + threads));
    // With "./" a file's name can be taken neither for an option nor for a built-in protocol.
    arguments.add(Path.of(".").resolve(entry.path()).toString());
    List<String> jvm = List.of("-Xmx" + megabytes + "m", "-Xmn32m", "-XX:+UseSerialGC");
    try {
      return Grade.of(
          entry.student(), ChildTool.run(jvm, arguments, seconds + SECONDS_OF_GRACE), rubric);
    } catch (UncheckedIOException e) {
      return Grade.failed(
          entry.student(),
          Verdict.UNKNOWN.toString(),
          "the check could not run: " + e.getMessage(),
          rubric);
    }
  }
}
