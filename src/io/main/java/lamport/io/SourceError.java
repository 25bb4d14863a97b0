package lamport.io;

/**
 * What is wrong at one place in the user's source.
 *
 * @param column from 0, or -1 if it is not known
 */
public record SourceError(String file, int line, int column, String message) {
  @Override
  public String toString() {
    return file + ":" + line + ": " + message;
  }
}
