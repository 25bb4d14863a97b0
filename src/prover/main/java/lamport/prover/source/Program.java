package lamport.prover.source;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import lamport.prover.InputText;
import lamport.prover.Place;

/**
 * The user's files, checked and made ready for KeY.
 *
 * @param sources what KeY reads; each line is where it was
 * @param methods those that KeY is given, by {@link Method#id}
 * @param classes by qualified name
 */
public record Program(
    List<InputText> sources,
    Map<String, Method> methods,
    Map<String, Type> classes,
    List<String> leftOut) {
  /**
   * A class or an interface.
   *
   * @param isTrusted whether it is one of {@link Library#PROVED}, as shipped
   * @param members its constructors and methods, with those that it inherits
   */
  public record Type(
      Place place,
      boolean isTrusted,
      boolean hasInvariant,
      List<Method> members,
      Ownership ownership) {}

  public static Program read(List<InputText> files) throws IOException {
    return ProgramReader.read(files);
  }
}
