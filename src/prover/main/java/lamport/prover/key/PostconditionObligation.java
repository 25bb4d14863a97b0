package lamport.prover.key;

import de.uka.ilkd.key.java.Services;
import de.uka.ilkd.key.logic.Term;
import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.logic.op.LocationVariable;
import de.uka.ilkd.key.logic.op.Modality.JavaModalityKind;
import de.uka.ilkd.key.proof.init.InitConfig;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import java.util.List;
import java.util.Map;
import org.key_project.util.collection.ImmutableList;

/** A proof obligation with a claim's precondition and code, and a given postcondition. */
final class PostconditionObligation extends MethodObligation {
  /** Which part of the claim's own conclusion must be proved as well. */
  enum Also {
    NOTHING,
    TERMINATION,
    FRAME,
    /** The claim's own postcondition, termination and frame: all that it concludes. */
    EVERYTHING
  }

  private final FunctionalOperationContract conclusion;
  private final Also also;

  /** Takes the postcondition as JML clauses. */
  PostconditionObligation(InitConfig config, Claim claim, String clauses, Also also) {
    super(config, (FunctionalOperationContract) claim.contract());
    IProgramMethod method =
        claim
            .written()
            .map(Claim.Written::method)
            .orElse((IProgramMethod) claim.contract().getTarget());
    this.conclusion =
        SyntheticContracts.contract("behavior " + clauses, method, config.getServices());
    this.also = also;
  }

  @Override
  protected Term getPost(
      List<LocationVariable> heaps,
      LocationVariable self,
      ImmutableList<LocationVariable> parameters,
      LocationVariable result,
      LocationVariable exception,
      Map<LocationVariable, LocationVariable> before,
      Services services) {
    Term post = conclusion.getPost(heaps, self, parameters, result, exception, before, services);
    return also == Also.EVERYTHING
        ? tb.and(super.getPost(heaps, self, parameters, result, exception, before, services), post)
        : post;
  }

  @Override
  protected Term buildFrameClause(
      List<LocationVariable> heaps,
      Map<Term, Term> before,
      LocationVariable self,
      ImmutableList<LocationVariable> parameters,
      Services services) {
    return also == Also.FRAME || also == Also.EVERYTHING
        ? super.buildFrameClause(heaps, before, self, parameters, services)
        : services.getTermBuilder().tt();
  }

  @Override
  protected JavaModalityKind getTerminationMarker() {
    return also == Also.TERMINATION || also == Also.EVERYTHING
        ? super.getTerminationMarker()
        : JavaModalityKind.BOX;
  }
}
