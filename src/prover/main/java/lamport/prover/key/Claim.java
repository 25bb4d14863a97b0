package lamport.prover.key;

import de.uka.ilkd.key.java.abstraction.KeYJavaType;
import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.speclang.Contract;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import java.util.Optional;
import lamport.prover.Place;
import lamport.prover.source.Method;
import lamport.source.SpecCase;

/**
 * One thing to prove: a case of a contract, on the objects of exactly one class.
 *
 * @param method the method that it is about; empty for the {@code accessible} clause of an
 *     invariant
 * @param written where the case is written; empty if there is none
 * @param isImplicit whether it stands in for a contract, to check the invariant and the assertions
 */
record Claim(
    String name,
    Place place,
    Contract contract,
    Optional<Method> method,
    Optional<Claim.Written> written,
    boolean isImplicit) {
  /** A case, and the method that it is written above. That may be in a superclass. */
  record Written(SpecCase text, Method source, IProgramMethod method) {}

  /** Returns a key that is unique, which the name need not be. */
  String id() {
    return contract.getName() + (isImplicit ? " (implicit)" : "");
  }

  /** Returns a key that a claim shares with its inherited copies in subclasses. */
  String origin() {
    String writtenIn =
        contract instanceof FunctionalOperationContract operation
            ? operation.getSpecifiedIn().getFullName() + operation.getBaseName() + contract.id()
            : "";
    return writtenIn + isImplicit + method.map(Method::signature).orElse("");
  }

  String owner() {
    return contract.getKJT().getFullName();
  }

  /** Whether it is a case of a contract for this code, on the objects of this class. */
  boolean isAbout(Method code, String className) {
    return contract instanceof FunctionalOperationContract
        && owner().equals(className)
        && method.equals(Optional.of(code));
  }

  /** Whether a type is the class of this claim, or a subtype of it. */
  boolean appliesTo(KeYJavaType type) {
    return type.getSort().extendsTrans(contract.getKJT().getSort());
  }

  boolean isInherited() {
    return contract instanceof FunctionalOperationContract operation
        && !operation.getSpecifiedIn().equals(operation.getKJT());
  }

  boolean isConstructor() {
    return contract.getTarget() instanceof IProgramMethod target && target.isConstructor();
  }

  boolean isAboutAnObject() {
    return !contract.getTarget().isStatic() && !isConstructor();
  }

  boolean isNative() {
    return contract.getTarget() instanceof IProgramMethod target && target.isNative();
  }

  /**
   * Whether the claim is about the objects of an abstract class. No object has exactly that class,
   * so KeY would prove anything about them.
   */
  boolean isAbstract() {
    return !contract.getTarget().isStatic() && contract.getKJT().getSort().isAbstract();
  }

  boolean mayDiverge() {
    return contract instanceof FunctionalOperationContract operation
        && !operation.getModalityKind().terminationSensitive();
  }
}
