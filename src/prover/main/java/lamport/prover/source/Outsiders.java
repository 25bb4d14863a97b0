package lamport.prover.source;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import lamport.source.Clause.ClauseKind;
import lamport.source.JavaTrees;
import lamport.source.SpecCase;
import lamport.source.Term.TermKind;

/** What code other than an object's own methods may do with its fields. */
record Outsiders(ProgramMembers all) {
  /** Whether it is {@code p.field} in a method whose every case ensures the invariant of p. */
  boolean promisesInvariant(TreePath use, Unit unit) {
    TreePath member = ProgramMembers.enclosingMember(use);
    if (!(use.getLeaf() instanceof MemberSelectTree select
        && unit.element(member) instanceof ExecutableElement method)) {
      return false;
    }
    Element owner = unit.element(new TreePath(use, select.getExpression()));
    if (owner == null
        || !method.getParameters().contains(owner)
        || !Expressions.assignedTo(owner, JavaTrees.below(member), unit).isEmpty()) {
      return false;
    }
    List<SpecCase> cases = all.of(method).cases();
    return !cases.isEmpty()
        && method.getThrownTypes().isEmpty()
        && cases.stream().allMatch(one -> ensuresInvariant(one, owner.getSimpleName().toString()));
  }

  private static boolean ensuresInvariant(SpecCase one, String parameter) {
    return (one.isPlain() || one.first().is(ClauseKind.NORMAL_BEHAVIOR))
        && one.all(ClauseKind.ENSURES).stream()
            .flatMap(ensures -> ensures.predicate().conjuncts().stream())
            .filter(term -> term.kind() == TermKind.INVARIANT_FOR)
            .anyMatch(term -> term.last().is(TermKind.NAME, parameter));
  }

  /**
   * Checks that no method changes or keeps an owned object that it is given. A caller can read a
   * field that is not private, and pass its value to any method.
   */
  void requireNoWriter(List<AccessPath.Selector> way) {
    for (int at = 0; at < way.size() - 1 && !isHidden(way.get(at)); at++) {
      TypeMirror value = Objects.requireNonNull(way.get(at).type());
      Confinement outsider =
          new Confinement(way.subList(at + 1, way.size()), false, all, new HashSet<>());
      for (ExecutableElement method : all.methodList()) {
        try {
          if (!method.getModifiers().contains(Modifier.PRIVATE)
              && all.implementations(method).contains(method)) {
            pass(value, method, outsider);
          }
        } catch (NotOwned cause) {
          throw new NotOwned(
              "%s is not private, so a caller can have %s at %s change or keep what it holds; make it private and spec_public"
                  .formatted(way.get(0).name(), method, all.of(method).place()));
        }
      }
    }
  }

  /**
   * Whether outside code cannot read a field. A protected field of {@code lamport.model} counts as
   * hidden, since a user's code is not in that package.
   */
  private static boolean isHidden(AccessPath.Selector selector) {
    VariableElement field = selector.field();
    return selector.is(Modifier.PRIVATE)
        || (field != null
            && selector.is(Modifier.PROTECTED)
            && String.valueOf(field.getEnclosingElement()).startsWith("lamport.model."));
  }

  private void pass(TypeMirror value, ExecutableElement method, Confinement outsider) {
    TypeMirror receiver = Objects.requireNonNull(method.getEnclosingElement()).asType();
    if (method.getKind() == ElementKind.METHOD && all.areRelated(value, receiver)) {
      outsider.receiver(method);
    }
    for (int index = 0; index < method.getParameters().size(); index++) {
      if (all.areRelated(value, method.getParameters().get(index).asType())) {
        outsider.parameter(method, index);
      }
    }
  }
}
