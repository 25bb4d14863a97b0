package lamport.prover.key;

import de.uka.ilkd.key.java.ProgramElement;
import de.uka.ilkd.key.java.Services;
import de.uka.ilkd.key.java.abstraction.KeYJavaType;
import de.uka.ilkd.key.java.statement.JmlAssert;
import de.uka.ilkd.key.java.statement.LoopStatement;
import de.uka.ilkd.key.java.statement.SetStatement;
import de.uka.ilkd.key.java.visitor.JavaASTCollector;
import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.proof.mgt.SpecificationRepository;
import java.util.List;
import java.util.stream.Stream;
import lamport.prover.Place;
import lamport.prover.source.Method;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;

/** Makes sure that KeY has read all the JML in the source, since it silently skips some. */
final class JmlAudit {
  private JmlAudit() {}

  static void requireRead(
      Method method, IProgramMethod executed, List<Claim> claims, Services services) {
    long cases =
        claims.stream()
            .filter(claim -> claim.isAbout(method, method.owner()) && !claim.isInherited())
            .count();
    SpecificationRepository specs = services.getSpecificationRepository();
    long loops =
        nodes(executed, LoopStatement.class)
            .filter(loop -> specs.getLoopSpec((LoopStatement) loop) != null)
            .count();
    long statements =
        nodes(executed, JmlAssert.class).count() + nodes(executed, SetStatement.class).count();
    List<Clause> body = method.inBody();
    if (cases != method.cases().size()
        || loops != body.stream().filter(Clause::isOfLoop).map(Clause::about).distinct().count()
        || statements != Clause.ofKind(body, ClauseKind.ASSERT, ClauseKind.SET).size()) {
      throw method
          .place()
          .error(
              "KeY has skipped some of this method's JML; put its contract directly above it, and each other clause on a line of its own");
    }
  }

  /**
   * Checks that a class has a claim for each contract that it inherits. A caller relies on the
   * contract whatever the object's class is.
   */
  static void requireInherited(KeYJavaType type, Place place, List<Claim> claims) {
    List<String> own =
        claims.stream()
            .filter(claim -> claim.contract().getKJT().equals(type))
            .map(Claim::origin)
            .toList();
    for (Claim claim : claims) {
      if (claim.isAboutAnObject()
          && claim.contract().getTarget() instanceof IProgramMethod method
          && !method.isPrivate()
          && !type.getSort().isAbstract()
          && claim.appliesTo(type)
          && !own.contains(claim.origin())) {
        throw place.error(
            "KeY would not hold this class to the contract of %s; override that method here"
                .formatted(claim.name()));
      }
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
}
