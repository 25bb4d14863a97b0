package lamport.semantics;

/**
 * A requirement whose monitor keeps state about the run so far. The embedded engine needs its own
 * packed version of that state, and refuses a requirement for which it has none.
 */
public abstract class HistoryInvariant extends Requirement {
  protected HistoryInvariant(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  @Override
  protected abstract Monitor monitor(Scope scope);
}
