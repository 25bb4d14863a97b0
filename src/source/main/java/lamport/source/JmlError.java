package lamport.source;

/** A slip in the user's JML. The message starts with the file and the line. */
public final class JmlError extends RuntimeException {
  public final String file;
  public final int line;
  public final String reason;

  JmlError(JmlSource source, int offset, String reason) {
    super(source.name + ":" + source.line(offset) + ": " + reason);
    file = source.name;
    line = source.line(offset);
    this.reason = reason;
  }
}
