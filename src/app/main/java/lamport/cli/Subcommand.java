package lamport.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import lamport.io.Listener;
import lamport.io.Progress;
import lamport.io.Text;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * The base class of the commands. {@code call()} returns the exit status, and the {@link Listener}
 * methods send notes and progress to the terminal.
 */
abstract class Subcommand implements Callable<Integer>, Listener {
  @Spec CommandSpec spec = CommandSpec.create();

  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  @Override
  public final void note(String text) {
    terminal().note(Text.plain(text));
  }

  @Override
  public final void progress(Progress progress) {
    terminal().show(progress);
  }

  @Override
  public final boolean isInterrupted() {
    return terminal().isInterrupted();
  }

  final void print(String text) {
    terminal().endProgress();
    out().print(text);
    out().flush();
  }

  private Terminal terminal() {
    return ((Commands) spec.root().userObject()).terminal;
  }
}
