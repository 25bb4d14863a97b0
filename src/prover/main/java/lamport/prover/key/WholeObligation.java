package lamport.prover.key;

import de.uka.ilkd.key.java.Services;
import de.uka.ilkd.key.logic.Term;
import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.logic.op.LocationVariable;
import de.uka.ilkd.key.proof.init.InitConfig;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import java.util.List;
import java.util.Map;
import org.key_project.util.collection.ImmutableList;

/** A case of a contract, together with the claim that none of its postconditions throws. */
final class WholeObligation extends MethodObligation {
  private final FunctionalOperationContract definedness;

  WholeObligation(InitConfig config, Claim claim, String definedness) {
    super(config, (FunctionalOperationContract) claim.contract());
    IProgramMethod method = claim.written().orElseThrow().method();
    this.definedness =
        SyntheticContracts.contract("behavior " + definedness, method, config.getServices());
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
    return tb.and(
        super.getPost(heaps, self, parameters, result, exception, before, services),
        definedness.getPost(heaps, self, parameters, result, exception, before, services));
  }
}
