package lamport.proofs.key;

import de.uka.ilkd.key.java.ProgramElement;
import de.uka.ilkd.key.java.Services;
import de.uka.ilkd.key.java.abstraction.KeYJavaType;
import de.uka.ilkd.key.java.statement.JmlAssert;
import de.uka.ilkd.key.java.statement.LoopStatement;
import de.uka.ilkd.key.java.statement.SetStatement;
import de.uka.ilkd.key.java.visitor.JavaASTCollector;
import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.speclang.Contract;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import de.uka.ilkd.key.speclang.jml.JMLInfoExtractor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.proofs.Input;
import lamport.proofs.Place;
import lamport.proofs.source.Method;
import lamport.proofs.source.Program;

/** Lists what there is to prove, and makes sure that KeY has read all the JML that is written. */
final class Claims {
  private final Program program;
  private final Services services;

  /** By {@link Method#id}. */
  private final Map<String, IProgramMethod> targets = new HashMap<>();

  private Claims(Program program, Services services) {
    this.program = program;
    this.services = services;
  }

  /** In the order of the source. */
  static List<Claim> of(Program program, Services services) {
    return new Claims(program, services).all();
  }

  private List<Claim> all() {
    for (String name : program.classes().keySet()) {
      KeYJavaType type = services.getJavaInfo().getKeYJavaType(name);
      services
          .getJavaInfo()
          .getAllProgramMethodsLocallyDeclared(type)
          .forEach(each -> targets.put(idOf(each), each));
      services.getJavaInfo().getConstructors(type).forEach(each -> targets.put(idOf(each), each));
    }
    List<Claim> claims = new ArrayList<>();
    for (Contract contract : services.getSpecificationRepository().getAllContracts()) {
      Program.Type type = program.classes().get(contract.getKJT().getFullName());
      if (type != null
          && !(contract.getTarget() instanceof IProgramMethod target
              && !program.methods().containsKey(idOf(target)))) {
        claims.add(claim(contract, type));
      }
    }
    program.methods().values().forEach(method -> requireRead(method, claims));
    program
        .classes()
        .forEach(
            (name, type) -> {
              for (Method method : type.members()) {
                if (!type.isTrusted() && needsImplicitClaim(name, type, method, claims)) {
                  claims.add(implicit(services.getJavaInfo().getKeYJavaType(name), type, method));
                }
              }
            });
    List<String> files = program.sources().stream().map(Input::name).toList();
    claims.sort(
        Comparator.<Claim>comparingInt(claim -> files.indexOf(claim.place().file()))
            .thenComparingInt(claim -> claim.place().line())
            .thenComparing(Claim::name));
    return claims;
  }

  private Claim claim(Contract contract, Program.Type type) {
    if (!(contract.getTarget() instanceof IProgramMethod target)) {
      return new Claim(
          contract.getKJT().getName() + " footprint",
          type.place(),
          contract,
          Optional.empty(),
          Optional.empty(),
          false);
    }
    Method method = Objects.requireNonNull(program.methods().get(idOf(target)));
    String name = nameOf(contract.getKJT(), target);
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
      place = written.get().text().place();
    }
    return new Claim(name, place, contract, Optional.of(method), written, false);
  }

  /** KeY numbers the cases of each kind of behavior. This serves the wording, not the verdict. */
  private Optional<Claim.Written> written(FunctionalOperationContract contract, Method code) {
    String id = contract.getSpecifiedIn().getFullName() + "." + code.signature();
    Method method = program.methods().get(id);
    IProgramMethod target = targets.get(id);
    if (method == null || target == null) {
      return Optional.empty();
    }
    return method.cases().stream()
        .filter(
            each ->
                contract
                    .getBaseName()
                    .equals(("JML " + each.behavior()).strip() + " operation contract"))
        .skip(contract.id())
        .findFirst()
        .map(each -> new Claim.Written(each, target));
  }

  private void requireRead(Method method, List<Claim> claims) {
    // KeY executes a copy of a constructor, and gives the JML in its body to that.
    String copy = method.owner() + ".<init>" + parameters(target(method));
    IProgramMethod target =
        target(method).isConstructor()
            ? targets.getOrDefault(copy, target(method))
            : target(method);
    long cases =
        claims.stream()
            .filter(
                claim ->
                    claim.owner().equals(method.owner())
                        && claim.method().equals(Optional.of(method))
                        && claim.contract() instanceof FunctionalOperationContract operation
                        && operation.getSpecifiedIn().equals(operation.getKJT()))
            .count();
    long loops =
        nodes(target, LoopStatement.class)
            .filter(
                loop ->
                    services.getSpecificationRepository().getLoopSpec((LoopStatement) loop) != null)
            .count();
    long statements =
        nodes(target, JmlAssert.class).count() + nodes(target, SetStatement.class).count();
    if (cases != method.cases().size()
        || loops
            != method.inBody().stream()
                .filter(
                    run ->
                        run.stream().anyMatch(clause -> clause.keyword().equals("loop_invariant")))
                .count()
        || statements
            != method.inBody().stream()
                .flatMap(List::stream)
                .filter(clause -> clause.keyword().matches("assert|set"))
                .count()) {
      throw method
          .place()
          .error(
              "KeY has skipped some of this method's JML; put its contract directly above it, and each other clause on a line of its own");
    }
  }

  private static Stream<ProgramElement> nodes(IProgramMethod method, Class<?> kind) {
    if (method.getBody() == null) {
      return Stream.empty();
    }
    JavaASTCollector collector = new JavaASTCollector(method.getBody(), kind);
    collector.start();
    return collector.getNodes().stream();
  }

  /** KeY proves nothing of a method with no contract, yet assumes that it keeps the invariant. */
  private boolean needsImplicitClaim(
      String name, Program.Type type, Method method, List<Claim> claims) {
    IProgramMethod target = target(method);
    boolean isOwn = method.owner().equals(name);
    boolean hasContract =
        claims.stream()
            .anyMatch(
                claim ->
                    claim.owner().equals(name)
                        && claim.method().equals(Optional.of(method))
                        && claim.contract() instanceof FunctionalOperationContract);
    boolean mayBreak =
        type.hasInvariant() && !target.isStatic() && (method.mayWrite() || target.isConstructor());
    if (target.isStatic()
        ? !isOwn
        : services.getJavaInfo().getKeYJavaType(name).getSort().isAbstract()
            && (target.getBody() == null || !method.hasAssertions())) {
      return false;
    } else if (hasContract) {
      return mayBreak && JMLInfoExtractor.isHelper(target) && !method.isOnlyCalledOnThis();
    }
    boolean mayBeImpure = JMLInfoExtractor.isPure(target) && method.mayWrite();
    return mayBeImpure || (!method.isOnlyCalledOnThis() && (mayBreak || method.hasAssertions()));
  }

  private Claim implicit(KeYJavaType owner, Program.Type type, Method method) {
    IProgramMethod target = target(method);
    Contract contract = Jml.implicitContract(target, services).setID(0).setTarget(owner, target);
    Place place = method.owner().equals(owner.getFullName()) ? method.place() : type.place();
    return new Claim(
        nameOf(owner, target), place, contract, Optional.of(method), Optional.empty(), true);
  }

  private IProgramMethod target(Method method) {
    IProgramMethod target = targets.get(method.id());
    if (target == null) {
      throw method
          .place()
          .error("KeY has skipped " + method.signature() + "; simplify its declaration");
    }
    return target;
  }

  private static String idOf(IProgramMethod method) {
    return method.getContainerType().getFullName() + "." + method.getName() + parameters(method);
  }

  private static String nameOf(KeYJavaType owner, IProgramMethod method) {
    return (method.isConstructor() ? "new " : owner.getName() + ".")
        + method.getName()
        + parameters(method).replaceAll("\\w+\\.", "");
  }

  /** KeY spells an array as the JVM does. */
  private static String parameters(IProgramMethod method) {
    return method.getParamTypes().stream()
        .map(
            type ->
                type.getSort().name().toString().endsWith("[]")
                    ? type.getSort().name().toString()
                    : type.getFullName())
        .collect(Collectors.joining(", ", "(", ")"));
  }
}
