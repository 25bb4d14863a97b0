package lamport.cli;

import lamport.checker.check.CheckResult;
import lamport.checker.engine.Exploration;
import lamport.checker.load.Subject;
import lamport.course.request.Answer;
import lamport.course.request.SimulateRequest;
import lamport.io.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = {
      "Make seeded random runs, for sizes past exhaustive search. A failure is shrunk and shown.",
      "The scope defaults to 10 processes, 2 rounds and 10 application messages; up to 200 processes are taken."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport simulate lamport --processes 100",
      "  lamport simulate Mine.java --processes 20 --runs 5000 --seed 2 --save run.txt"
    })
final class SimulateCommand extends Subcommand {
  @Mixin SimulateRequest request = new SimulateRequest();

  @Override
  public Integer call() {
    Subject subject = request.search.load(this);
    long start = System.nanoTime();
    CheckResult result =
        request.simulate(subject, /* audits= */ true, /* seeksGoals= */ true, this);
    long nanos = System.nanoTime() - start;
    Answer answer = request.answerOf(result, this, this::print);
    Exploration found = result.stages().get(0).exploration();
    if (found.complete() && found.effort() instanceof Exploration.Sampled made) {
      err().println(Text.number((long) (made.steps() * 1e9 / nanos)) + " steps a second");
    }
    return answer.exitStatus();
  }
}
