package lamport.corpus;

import java.util.List;

/** A correct class with one mistake put in. The id gives the class, the line and the change. */
record Mutant(String id, Operator operator, Specimen original, List<Splice> splices) {
  Specimen specimen() {
    return original.edited(splices);
  }
}
