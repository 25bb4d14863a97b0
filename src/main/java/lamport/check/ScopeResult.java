package lamport.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lamport.engine.Exploration;
import lamport.replay.Counterexample;
import lamport.specs.Property;
import lamport.specs.Scope;

/** The verdicts of one stage, and the search that they rest on. */
public record ScopeResult(
    Stage stage, Map<Property, PropertyResult> findings, Exploration exploration) {
  /** How much of the scope was tried. */
  public enum Coverage {
    COMPLETE,
    /** Every run up to some length. */
    PARTIAL,
    SAMPLED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Scope scope() {
    return stage.scope();
  }

  public Coverage coverage() {
    return exploration.isRandom
        ? Coverage.SAMPLED
        : exploration.complete ? Coverage.COMPLETE : Coverage.PARTIAL;
  }

  public Verdict verdict() {
    return Verdict.gravest(findings.values().stream().map(PropertyResult::verdict).toList());
  }

  /** Many good algorithms keep no clock and no order, so the check goes on without those two. */
  boolean endsTheCheck() {
    return counterexamples().stream()
        .map(Counterexample::property)
        .anyMatch(property -> property != Property.CLOCK && property != Property.II);
  }

  public List<Counterexample> counterexamples() {
    List<Counterexample> all = new ArrayList<>();
    for (PropertyResult finding : findings.values()) {
      Counterexample counterexample = finding.counterexample();
      if (counterexample != null) {
        all.add(counterexample);
      }
    }
    return all;
  }
}
