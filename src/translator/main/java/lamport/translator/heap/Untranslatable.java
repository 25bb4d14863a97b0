package lamport.translator.heap;

/** The code cannot be put into formulas exactly. The message gives the cause, and a way out. */
public final class Untranslatable extends RuntimeException {
  public final CodeLine line;

  public Untranslatable(CodeLine line, String causeAndWayOut) {
    super(causeAndWayOut);
    this.line = line;
  }
}
