package lamport.checker.jml;

/** Thrown when a clause is valid JML, but cannot be translated into Java. */
final class Uncheckable extends RuntimeException {
  final String reason;

  Uncheckable(String reason) {
    super(reason);
    this.reason = reason;
  }
}
