package lamport.cli;

import java.io.FileDescriptor;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import lamport.check.Supervisor;
import lamport.child.ChildResult;
import lamport.child.CpuLimit;
import lamport.io.BadInput;
import lamport.io.Json;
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
    List<Throwable> failures = new ArrayList<>();
    Commands.run(
        Arrays.copyOfRange(args, 1, args.length),
        InputStream.nullInputStream(),
        new PrintWriter(out),
        new PrintWriter(err),
        failures::add);
    ChildResult outcome =
        failures.isEmpty()
            ? ChildResult.withVerdict(out.toString(), err.toString(), limit.isReached())
            : ChildResult.withoutVerdict(kindOf(failures.get(0)), err.toString(), false);
    Main.writer(FileDescriptor.out).println("\n" + Json.line(outcome));
    Runtime.getRuntime().halt(0);
  }

  private static ChildResult.Kind kindOf(Throwable failure) {
    if (failure instanceof BadInput bad) {
      return switch (bad.kind) {
        case INVALID -> ChildResult.Kind.BAD_INPUT;
        case DOES_NOT_COMPILE -> ChildResult.Kind.DOES_NOT_COMPILE;
        case NEEDS_REVIEW -> ChildResult.Kind.NEEDS_REVIEW;
        case ENVIRONMENT -> ChildResult.Kind.FAILED;
      };
    } else if (failure instanceof Refusal) {
      return ChildResult.Kind.REFUSED;
    }
    return failure instanceof OutOfMemoryError ? ChildResult.Kind.LIMIT : ChildResult.Kind.FAILED;
  }
}
