package lamport.checker.jml;

/** Says why a clause that is good JML cannot be turned into Java. */
final class Uncheckable extends RuntimeException {
  final String reason;

  Uncheckable(String reason) {
    super(reason);
    this.reason = reason;
  }
}
