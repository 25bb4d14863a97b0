package lamport.cli;

import java.io.FileDescriptor;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import lamport.checker.check.Supervisor;
import lamport.io.BadInput;
import lamport.io.Json;
import lamport.io.child.ChildResult;
import lamport.io.child.ChildResult.Kind;
import lamport.io.child.CpuLimit;
import lamport.semantics.Refusal;

/**
 * The entry point of a child JVM: takes a limit in CPU seconds and a command, and prints its {@link
 * ChildResult}. Unlike {@link Main} it prints nothing on a signal, so that a search that was cut
 * short from outside is never taken for a result.
 */
public final class ChildMain {
  private ChildMain() {}

  public static void main(String[] args) {
    CpuLimit limit = CpuLimit.start(Double.parseDouble(args[0]), Supervisor::interruptAll);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Commands commands = new Commands(new PrintWriter(out), new PrintWriter(err));
    commands.execute(Arrays.copyOfRange(args, 1, args.length), InputStream.nullInputStream());
    Throwable failure = commands.failure;
    ChildResult outcome =
        failure == null
            ? ChildResult.of(
                Kind.VERDICT, out.toString(), err.toString(), commands.notes, limit.isReached())
            : ChildResult.of(kindOf(failure), "", err.toString(), commands.notes, false);
    Main.writer(FileDescriptor.out).println("\n" + Json.line(outcome));
    Runtime.getRuntime().halt(0);
  }

  private static Kind kindOf(Throwable failure) {
    if (failure instanceof BadInput bad) {
      return switch (bad.kind) {
        case INVALID -> Kind.BAD_INPUT;
        case DOES_NOT_COMPILE -> Kind.DOES_NOT_COMPILE;
        case NEEDS_REVIEW -> Kind.NEEDS_REVIEW;
        case ENVIRONMENT -> Kind.FAILED;
      };
    } else if (failure instanceof Refusal) {
      return Kind.REFUSED;
    }
    return failure instanceof OutOfMemoryError ? Kind.LIMIT : Kind.FAILED;
  }
}
