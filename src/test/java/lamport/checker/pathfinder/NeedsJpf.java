package lamport.checker.pathfinder;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import lamport.io.BadInput;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Marks a test that runs the real Java PathFinder. Where it cannot, it is skipped, visibly, or
 * fails if {@code -Dlamport.needsJpf=true} is given.
 */
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(NeedsJpf.Condition.class)
public @interface NeedsJpf {
  /** Looks for JPF as the tool does. */
  final class Condition implements ExecutionCondition {
    /** JPF calls the JDK's internals, so its branch java-17 runs on no other. */
    private static final int JDK_OF_JPF = 17;

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
      if (Runtime.version().feature() != JDK_OF_JPF) {
        return skip(context, "needs JDK " + JDK_OF_JPF);
      }
      try {
        return ConditionEvaluationResult.enabled("JPF is in " + JpfHome.find(null).folder());
      } catch (BadInput absent) {
        return skip(context, "is not installed");
      }
    }

    private static ConditionEvaluationResult skip(ExtensionContext context, String why) {
      String reason = "Java PathFinder " + why;
      if (Boolean.getBoolean("lamport.needsJpf")) {
        throw new AssertionError(reason + ", and -Dlamport.needsJpf asks for it");
      }
      System.err.println("SKIPPED, as " + reason + ": " + context.getDisplayName());
      return ConditionEvaluationResult.disabled(reason);
    }
  }
}
