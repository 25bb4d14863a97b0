package lamport.prover;

import lamport.io.BadInput;
import lamport.source.Clause;

/** A line of a file. */
public record Place(String file, int line) {
  public static Place of(Clause clause) {
    return new Place(clause.source.name, clause.source.line(clause.offset));
  }

  public BadInput error(String message) {
    return new BadInput(this + ": " + message);
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
