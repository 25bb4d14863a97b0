package lamport.prover.source;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import lamport.prover.InputText;
import lamport.prover.Place;

/**
 * The user's files, checked and made ready for KeY.
 *
 * @param sources the texts that KeY reads, with the same line numbers as the originals
 * @param methods the methods that KeY is given, by {@link Method#id}
 * @param classes by qualified name
 */
public record Program(
    List<InputText> sources,
    Map<String, Method> methods,
    Map<String, ProgramClass> classes,
    List<String> leftOut) {
  /**
   * A class or an interface.
   *
   * @param isTrusted whether it is an unchanged class of {@link ProverLibrary#PROVED}
   * @param members its constructors and methods, with those that it inherits
   */
  public record ProgramClass(
      Place place,
      boolean isTrusted,
      boolean hasInvariant,
      List<Method> members,
      Ownership ownership) {}

  public static Program read(List<InputText> files) throws IOException {
    return ProgramReader.read(files);
  }
}
