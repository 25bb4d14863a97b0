package lamport.cli;

import lamport.course.request.CheckRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = {
      "Try every interleaving of a protocol within a scope.",
      "With no size given, it takes the default plan: small scopes in full, wider ones as far as a budget goes,"
          + " and sampled runs. With any, one scope is searched; the other sizes default to 2 processes, 1 round"
          + " and 1 application message.",
      "With --exercise it also gives the grade, and exits with 0 only for full marks."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport check Mine.java",
      "  lamport check Mine.java --exercise ricart",
      "  lamport check lamport --processes 3 --app-messages 0",
      "  lamport check lamport --network reorder --properties I --save run.txt",
      "  lamport check no-wait --engine jpf"
    })
final class CheckCommand extends Subcommand {
  @Mixin CheckRequest request = new CheckRequest();

  @Override
  public Integer call() {
    return request.answer(this, this::print).exitStatus();
  }
}
