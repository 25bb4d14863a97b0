package lamport.prover.key;

import de.uka.ilkd.key.java.Services;
import de.uka.ilkd.key.java.abstraction.KeYJavaType;
import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.speclang.Contract;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import de.uka.ilkd.key.speclang.jml.JMLInfoExtractor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import lamport.prover.InputText;
import lamport.prover.Place;
import lamport.prover.source.Method;
import lamport.prover.source.Program;

/** Lists what there is to prove. */
final class ClaimFinder {
  private final Program program;
  private final Services services;
  private final Targets targets;
  private final List<Claim> claims = new ArrayList<>();

  private ClaimFinder(Program program, Services services) {
    this.program = program;
    this.services = services;
    this.targets = new Targets(program, services);
  }

  /** Returns all claims, in the order of the source. */
  static List<Claim> of(Program program, Services services) {
    return new ClaimFinder(program, services).all();
  }

  private List<Claim> all() {
    for (Contract contract : services.getSpecificationRepository().getAllContracts()) {
      Program.ProgramClass type = program.classes().get(contract.getKJT().getFullName());
      boolean isOfJdk =
          contract.getTarget() instanceof IProgramMethod target
              && !program.methods().containsKey(Targets.idOf(target));
      if (type != null && !isOfJdk) {
        claims.add(claim(contract, type));
      }
    }
    for (Method method : program.methods().values()) {
      JmlAudit.requireRead(method, targets.executed(method), claims, services);
    }
    List<Claim> implicit = new ArrayList<>();
    for (Map.Entry<String, Program.ProgramClass> entry : program.classes().entrySet()) {
      KeYJavaType owner = services.getJavaInfo().getKeYJavaType(entry.getKey());
      Program.ProgramClass type = entry.getValue();
      JmlAudit.requireInherited(owner, type.place(), claims);
      for (Method method : type.members()) {
        if (!type.isTrusted() && needsImplicitClaim(owner, type, method)) {
          implicit.add(implicit(owner, type, method));
        }
      }
    }
    claims.addAll(implicit);
    List<String> files = program.sources().stream().map(InputText::name).toList();
    claims.sort(
        Comparator.<Claim>comparingInt(claim -> files.indexOf(claim.place().file()))
            .thenComparingInt(claim -> claim.place().line())
            .thenComparing(Claim::name));
    return claims;
  }

  private Claim claim(Contract contract, Program.ProgramClass type) {
    if (!(contract.getTarget() instanceof IProgramMethod target)) {
      String name = contract.getKJT().getName() + " footprint";
      return new Claim(name, type.place(), contract, Optional.empty(), Optional.empty(), false);
    }
    Method method = Objects.requireNonNull(program.methods().get(Targets.idOf(target)));
    String name = Targets.nameOf(contract.getKJT(), target);
    Place place =
        method.owner().equals(contract.getKJT().getFullName()) ? method.place() : type.place();
    if (!(contract instanceof FunctionalOperationContract operation)) {
      return new Claim(
          name + " footprint", place, contract, Optional.of(method), Optional.empty(), false);
    }
    Optional<Claim.Written> written = written(operation, method);
    name +=
        (contract.getName().contains("exceptional_behavior") ? " throws" : "")
            + (contract.id() == 0 ? "" : " " + (contract.id() + 1));
    if (!operation.getSpecifiedIn().equals(contract.getKJT())) {
      name += " as in " + operation.getSpecifiedIn().getName();
    } else if (written.isPresent()) {
      place = Place.of(written.get().text().first());
    }
    return new Claim(name, place, contract, Optional.of(method), written, false);
  }

  /**
   * Finds the written case that one of KeY's contracts came from. KeY numbers the cases separately
   * for each kind of behavior.
   */
  private Optional<Claim.Written> written(FunctionalOperationContract contract, Method code) {
    String id = contract.getSpecifiedIn().getFullName() + "." + code.signature();
    Method method = program.methods().get(id);
    if (method == null) {
      return Optional.empty();
    }
    String name = contract.getBaseName();
    return method.cases().stream()
        .filter(
            one -> name.equals(("JML " + method.behaviorOf(one)).strip() + " operation contract"))
        .skip(contract.id())
        .findFirst()
        .map(each -> new Claim.Written(each, method, targets.of(method)));
  }

  /**
   * Whether a method needs a claim that nobody wrote. KeY proves nothing about a method without a
   * contract, but other proofs assume that it keeps the invariant.
   */
  private boolean needsImplicitClaim(KeYJavaType owner, Program.ProgramClass type, Method method) {
    IProgramMethod target = targets.of(method);
    boolean isInheritedStatic = target.isStatic() && !method.owner().equals(owner.getFullName());
    boolean isLeftToSubclasses =
        !target.isStatic()
            && owner.getSort().isAbstract()
            && (target.isConstructor() || !method.hasAssertions());
    if (isInheritedStatic
        || isLeftToSubclasses
        || (target.getBody() == null && !target.isNative())) {
      return false;
    }
    boolean mayBreak =
        type.hasInvariant() && !target.isStatic() && (method.mayWrite() || target.isConstructor());
    if (claims.stream().anyMatch(claim -> claim.isAbout(method, owner.getFullName()))) {
      return mayBreak && JMLInfoExtractor.isHelper(target) && !method.isOnlyCalledOnThis();
    }
    boolean mayBeImpure = JMLInfoExtractor.isPure(target) && method.mayWrite();
    return mayBeImpure || (!method.isOnlyCalledOnThis() && (mayBreak || method.hasAssertions()));
  }

  private Claim implicit(KeYJavaType owner, Program.ProgramClass type, Method method) {
    IProgramMethod target = targets.of(method);
    Contract contract =
        SyntheticContracts.implicitContract(target, method.hasDecreases(), services)
            .setID(0)
            .setTarget(owner, target);
    Place place = method.owner().equals(owner.getFullName()) ? method.place() : type.place();
    return new Claim(
        Targets.nameOf(owner, target),
        place,
        contract,
        Optional.of(method),
        Optional.empty(),
        true);
  }
}
