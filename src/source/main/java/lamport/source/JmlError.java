package lamport.source;

/** A mistake in the user's JML. The message starts with the file and the line. */
public final class JmlError extends RuntimeException {
  public final String file;
  public final int line;

  /** What is wrong, followed by a line that quotes the JML. */
  public final String reason;

  /** What is wrong, in one line and without the quotation. */
  final String summary;

  JmlError(JmlSource source, int offset, String cause, String quote) {
    super(source.name + ":" + source.line(offset) + ": " + cause + "\n    " + quote);
    file = source.name;
    line = source.line(offset);
    reason = cause + "\n    " + quote;
    summary = cause.split("\n", -1)[0];
  }
}
