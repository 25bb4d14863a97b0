package lamport.translator.heap;

/**
 * A line of the protocol's source.
 *
 * @param path the file, with the folders of its package
 * @param number 0 if it is not known
 */
public record CodeLine(String path, int number) {
  public String file() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  public String toString() {
    return number > 0 ? file() + ":" + number : file();
  }
}
