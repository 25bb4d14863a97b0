package lamport.views.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Subject;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.World;

/** Runs that the tests draw. */
final class Runs {
  static final String HOSTILE = "</script><img src=x onerror=alert(1)>]]><!--";

  /** One of everything that can go wrong with a message or a process. */
  static final String MISHAPS =
      """
      lamport run 1
      processes 3
      network reorder
      lose 1
      duplicate 1
      crashes 1
      phone-calls 1
      app-messages 1
      P0 requests
      P0 writes to P1
      P1 receives message 2 from P0
      P1 receives and keeps from P0
      P2 loses from P0
      P1 phones P2
      P1 receives from P0
      P0 receives from P1
      P2 requests
      P1 crashes
      """;

  private Runs() {}

  /** Runs a command with all three views, and returns the page; the others lie beside it. */
  static Path report(Path folder, Object... command) {
    Path page = folder.resolve("run.html");
    List<Object> all = new ArrayList<>(List.of(command));
    all.addAll(List.of("--report", page, "--svg", folder.resolve("run.svg")));
    all.addAll(List.of("--shiviz", folder.resolve("run.log")));
    Cli result = Cli.run(all.toArray());
    assertThat(result.err()).contains("wrote the page");
    return page;
  }

  static Path replay(Path folder, String run) {
    return report(folder, "replay", Fixtures.write(folder.resolve("run.txt"), run));
  }

  /** 200 random steps of the paper's algorithm among 6 processes. */
  static String longRun() {
    Subject subject = BuiltIn.named("lamport").orElseThrow().load();
    Scope scope = Scope.smallest().with("processes", "6").with("rounds", "unbounded");
    World world = new World(subject.protocol(), scope, Mutex.CONDITIONS);
    world.start();
    SplittableRandom random = new SplittableRandom(1);
    StringBuilder run = new StringBuilder("lamport run 1\nprocesses 6\nrounds unbounded\n");
    for (int i = 0; i < 200; i++) {
      List<Step> steps =
          world.enabled().stream().filter(s -> !s.action.equals(Mutex.APP_SEND)).toList();
      Step step = steps.get(random.nextInt(steps.size()));
      world.take(step);
      run.append(step).append('\n');
    }
    return run.toString();
  }

  /** A protocol that sends, keeps, prints and throws markup. */
  static Path hostile(Path folder) {
    String source =
        """
        import lamport.model.*;
        public class Hostile implements MutexProcess<String> {
          String field = "";
          public Hostile(int self, int processes) {}
          public void request(Network<String> network) {
            field = "TEXT";
            System.out.println(field);
            network.broadcast(field + "\\n=== x ===\\nP0 {}\\u001b\\uffff\\ud800");
          }
          public void receive(int from, String message, Network<String> network) {
            throw new IllegalStateException(message);
          }
          public boolean mayEnter() { return false; }
          public void release(Network<String> network) {}
        }
        """;
    Path file = Fixtures.write(folder.resolve("Hostile.java"), source.replace("TEXT", HOSTILE));
    return report(folder, "check", file, "--processes 2 --app-messages 0 --properties I");
  }
}
