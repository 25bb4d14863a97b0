package lamport.semantics;

/**
 * A requirement that keeps notes on the run so far. The embedded engine needs its own, packed form
 * of those notes, and refuses one for which it has none.
 */
public abstract class HistoryInvariant extends Requirement {
  protected HistoryInvariant(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  @Override
  protected abstract Monitor monitor(Scope scope);
}
