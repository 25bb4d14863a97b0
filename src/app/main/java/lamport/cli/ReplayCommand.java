package lamport.cli;

import lamport.course.request.ReplayRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = {
      "Play a saved run again, on the same protocol or on another.",
      "Exit status: 1 if it breaks a property, 0 if it does not, 3 if it no longer fits the protocol."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport check Mine.java --save run.txt",
      "  lamport replay run.txt",
      "  lamport replay run.txt Mended.java --report page.html"
    })
final class ReplayCommand extends Subcommand {
  @Mixin ReplayRequest request = new ReplayRequest();

  @Override
  public Integer call() {
    return request.answer(this, this::print).exitStatus();
  }
}
