package lamport.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import lamport.io.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command whose result is its exit status. */
abstract class Subcommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /** Tells the user something beside the result. The text may come from a file or a protocol. */
  final void note(String text) {
    noteVerbatim(Text.plain(text));
  }

  final void noteVerbatim(String text) {
    ((Commands) spec.root().userObject()).note(text);
  }

  final void print(String text) {
    out().print(text);
    out().flush();
  }
}
