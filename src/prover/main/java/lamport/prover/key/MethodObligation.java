package lamport.prover.key;

import de.uka.ilkd.key.java.Services;
import de.uka.ilkd.key.java.abstraction.Field;
import de.uka.ilkd.key.java.abstraction.KeYJavaType;
import de.uka.ilkd.key.java.declaration.ClassDeclaration;
import de.uka.ilkd.key.logic.Term;
import de.uka.ilkd.key.logic.op.LocationVariable;
import de.uka.ilkd.key.proof.init.FunctionalOperationContractPO;
import de.uka.ilkd.key.proof.init.InitConfig;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import java.util.List;
import org.key_project.util.collection.ImmutableList;

/**
 * KeY's proof obligation for a contract, with an assumption that KeY lacks: that the {@code int}
 * and {@code long} fields of the receiver and the arguments are within their types' ranges.
 */
class MethodObligation extends FunctionalOperationContractPO {
  MethodObligation(InitConfig config, FunctionalOperationContract contract) {
    super(config, contract);
  }

  @Override
  protected Term buildFreePre(
      LocationVariable self,
      KeYJavaType selfType,
      ImmutableList<LocationVariable> parameters,
      List<LocationVariable> heaps,
      Services services) {
    Term known = super.buildFreePre(self, selfType, parameters, heaps, services);
    boolean hasSelf = !getProgramMethod().isStatic() && !getProgramMethod().isConstructor();
    for (LocationVariable object : hasSelf ? parameters.prepend(self) : parameters) {
      for (KeYJavaType type = object.getKeYJavaType();
          !type.equals(services.getJavaInfo().getJavaLangObject())
              && type.getJavaType() instanceof ClassDeclaration declaration;
          type = services.getJavaInfo().getSuperclass(type)) {
        for (Field field : services.getJavaInfo().getAllFields(declaration)) {
          if (field.getProgramVariable() instanceof LocationVariable variable) {
            known = tb.and(known, inRange(object, variable, services));
          }
        }
      }
    }
    return known;
  }

  /**
   * States that a field is in range. Ghost fields are left out, since JML's arithmetic is
   * unbounded.
   */
  private Term inRange(LocationVariable object, LocationVariable field, Services services) {
    if (field.isStatic()
        || field.isGhost()
        || field.isImplicit()
        || !field.getKeYJavaType().getName().matches("int|long")) {
      return tb.tt();
    }
    Term value =
        tb.dot(
            field.sort(),
            tb.var(object),
            services.getTypeConverter().getHeapLDT().getFieldSymbolForPV(field, services));
    return tb.reachableValue(value, field.getKeYJavaType());
  }
}
