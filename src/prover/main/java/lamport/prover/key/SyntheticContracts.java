package lamport.prover.key;

import de.uka.ilkd.key.java.Services;
import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import de.uka.ilkd.key.speclang.jml.JMLInfoExtractor;
import de.uka.ilkd.key.speclang.jml.JMLSpecExtractor;
import de.uka.ilkd.key.speclang.jml.pretranslation.TextualJMLSpecCase;
import de.uka.ilkd.key.speclang.jml.translation.JMLSpecFactory;
import de.uka.ilkd.key.speclang.njml.PreParser;
import de.uka.ilkd.key.speclang.translation.SLTranslationException;

/**
 * Contracts that the user did not write. They are not registered with KeY, so no proof can assume
 * one at a call.
 */
final class SyntheticContracts {
  private SyntheticContracts() {}

  /**
   * Parses a contract. Unlike a written one, it gets no implicit invariant or non-null conditions.
   */
  static FunctionalOperationContract contract(
      String text, IProgramMethod method, Services services) {
    TextualJMLSpecCase parsed =
        (TextualJMLSpecCase) new PreParser(false).parseClassLevel(text).head();
    try {
      return (FunctionalOperationContract)
          new JMLSpecFactory(services)
              .createJMLOperationContracts(method, parsed)
              .iterator()
              .next();
    } catch (SLTranslationException e) {
      throw new IllegalStateException(text, e);
    }
  }

  /**
   * Returns clauses which say that the invariant holds afterwards. A constructor that throws is
   * exempt, since it leaves no object.
   */
  static String keepsInvariant(IProgramMethod method) {
    return method.isStatic()
        ? "ensures true;"
        : "ensures \\invariant_for(this);"
            + (method.isConstructor() ? "" : " signals (Throwable) \\invariant_for(this);");
  }

  /**
   * Makes the contract for a method that has none: for all arguments that JML allows, it keeps the
   * invariant and its assertions hold.
   *
   * @param terminates whether to claim termination too, without which KeY does not prove {@code
   *     decreases}
   */
  static FunctionalOperationContract implicitContract(
      IProgramMethod method, boolean terminates, Services services) {
    StringBuilder text = new StringBuilder("behavior requires true;");
    if (!method.isStatic() && !method.isConstructor()) {
      text.append(" requires \\invariant_for(this);");
    }
    for (int at = 0; at < method.getParameterDeclarationCount(); at++) {
      String name = method.getParameterDeclarationAt(at).getVariableSpecification().getName();
      if (services.getTypeConverter().isReferenceType(method.getParameterType(at).getJavaType())
          && !JMLInfoExtractor.parameterIsNullable(method, at)) {
        int depth =
            JMLSpecExtractor.arrayDepth(method.getParameterType(at).getJavaType(), services);
        text.append(
            depth == 0
                ? " requires " + name + " != null;"
                : " requires \\dl_nonNull(\\dl_heap(), %s, %d);".formatted(name, depth));
      }
    }
    text.append(terminates ? " " : " diverges true; ").append(keepsInvariant(method));
    text.append(
        JMLInfoExtractor.isPure(method) ? " assignable \\nothing;" : " assignable \\everything;");
    return contract(text.toString(), method, services);
  }
}
