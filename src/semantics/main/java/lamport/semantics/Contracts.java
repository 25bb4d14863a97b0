package lamport.semantics;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;

/** All the JML in a protocol's own classes, as one requirement. */
public final class Contracts extends StepInvariant {
  public static final Contracts INSTANCE = new Contracts();

  private Contracts() {
    super("jml", "The JML", "every JML clause is true");
  }

  @Override
  public @Nullable Violation check(Event event) {
    String failure = event.falseClause;
    return failure == null
        ? null
        : new Violation(this, history -> explainFailure(history, event.process, failure));
  }

  /** The first place that a failure names is that of its clause. */
  private Explanation explainFailure(History history, int process, String failure) {
    Matcher place = Pattern.compile("[^\\s(]+\\.java:\\d+").matcher(failure);
    return explain(history, "in P" + process + ", " + failure, List.of(history.length()))
        .at(place.find() ? place.group() : "");
  }

  @Override
  public @Nullable String exemptionOf(Protocol protocol) {
    return protocol.hasContracts() ? null : "its JML states nothing that could be false";
  }
}
