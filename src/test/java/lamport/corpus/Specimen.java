package lamport.corpus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lamport.Cli;
import lamport.Fixtures;

/** A protocol in one file, with the options that its check needs. */
record Specimen(String name, String text, String options) {
  private static final String OPTIONS = "// options: ";

  static List<Specimen> correct() {
    return Stream.concat(classic().stream(), general().stream()).toList();
  }

  /** The mutexes, broadcasts and clocks. */
  static List<Specimen> classic() {
    return allIn(Fixtures.RESOURCES.resolve("corpus"));
  }

  /** The other protocols, and the classes that restart or read the time of day. */
  static List<Specimen> general() {
    return allIn(Fixtures.RESOURCES.resolve("corpus/general"));
  }

  static List<Specimen> wrong() {
    return allIn(Fixtures.RESOURCES.resolve("plan/wrong"));
  }

  private static List<Specimen> allIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".java"))
          .sorted()
          .map(Specimen::read)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Specimen read(Path file) {
    String text = Fixtures.read(file);
    String options =
        text.startsWith(OPTIONS) ? text.substring(OPTIONS.length(), text.indexOf(';')) : "none";
    String name = file.getFileName().toString().replace(".java", "");
    return new Specimen(name, text, options.equals("none") ? "" : options);
  }

  Specimen edited(List<Splice> splices) {
    return new Specimen(name, Splice.apply(text, splices), options);
  }

  Specimen withOptions(String more) {
    return new Specimen(name, text, options + " " + more);
  }

  /** Runs the default check on a copy in the folder. */
  Outcome check(Path folder) {
    Path file = Fixtures.write(folder.resolve(name + ".java"), text);
    return Outcome.of(Cli.run("check", file, options, "--json"));
  }

  @Override
  public String toString() {
    return name;
  }
}
