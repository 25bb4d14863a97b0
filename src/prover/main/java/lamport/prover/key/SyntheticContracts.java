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

/** Contracts that the user did not write. KeY is not told of them, so no call can rest on one. */
final class SyntheticContracts {
  private SyntheticContracts() {}

  /** Unlike a written case, this gets no invariant and no conditions on null added. */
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

  /** A constructor that throws leaves no object. */
  static String keepsInvariant(IProgramMethod method) {
    return method.isStatic()
        ? "ensures true;"
        : "ensures \\invariant_for(this);"
            + (method.isConstructor() ? "" : " signals (Throwable) \\invariant_for(this);");
  }

  /**
   * For any arguments that JML allows, the invariant is kept and the assertions hold.
   *
   * @param terminates for a method with {@code decreases}, which KeY proves only along with that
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
