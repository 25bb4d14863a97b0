package lamport.cli;

import lamport.load.BuiltIn;
import picocli.CommandLine.Command;

@Command(description = "List the built-in protocols.")
final class ListCommand extends Subcommand {
  @Override
  public Integer call() {
    BuiltIn.ALL.forEach(one -> out().printf("%-24s%s%n", one.name(), one.description()));
    return 0;
  }
}
