package lamport.prover.source;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import lamport.prover.Place;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term.TermKind;

/**
 * Each method assumes its class's invariant, and is proved to restore it. That is sound only if
 * nothing else can make it false. So an invariant may read only what never changes, and what its
 * object owns: its own fields, and the objects that it has made and that it keeps to itself.
 */
final class OwnershipRule {
  private final TypeElement type;
  private final ProgramMembers all;
  private final Outsiders outsiders;
  private final Set<ExecutableElement> unprovedEntries;
  private final Set<Element> keepers = new HashSet<>();

  private OwnershipRule(TypeElement type, ProgramMembers all, CallGraph graph) {
    this.type = type;
    this.all = all;
    outsiders = new Outsiders(all);
    unprovedEntries = graph.privateEntriesAbove(type);
  }

  static Ownership apply(
      TypeElement type,
      ProgramMembers all,
      CallGraph graph,
      Map<ExecutableElement, Method> methods) {
    if (!all.hasInvariant(type)) {
      return Ownership.INTACT;
    }
    OwnershipRule rule = new OwnershipRule(type, all, graph);
    try {
      InvariantReads reads = InvariantReads.of(type, all);
      reads.paths.forEach(rule::require);
      rule.requireFinishedBeforeShared(type);
      return new Ownership(
          Optional.empty(),
          rule.keepers.stream().flatMap(keeper -> Stream.ofNullable(methods.get(keeper))).toList(),
          reads.classes,
          reads.paths.stream()
              .filter(OwnershipRule::isOpen)
              .map(AccessPath::toString)
              .collect(Collectors.toCollection(TreeSet::new)));
    } catch (NotOwned breach) {
      return new Ownership(Optional.of(breach.how), List.of(), Set.of(), Set.of());
    }
  }

  private static boolean isOpen(AccessPath path) {
    return !path.last().is(Modifier.FINAL)
        && path.selectors().stream().noneMatch(each -> each.is(Modifier.PRIVATE) || each.isGhost());
  }

  private void require(AccessPath path) {
    try {
      List<AccessPath.Selector> way = path.selectors();
      if (way.subList(0, way.size() - 1).stream().anyMatch(AccessPath.Selector::isGhost)) {
        throw new NotOwned(
            "a ghost does not own what it refers to; read that through a field of the Java");
      } else if (isConstant(path)) {
        return;
      } else if (way.get(0).is(Modifier.STATIC)) {
        throw new NotOwned(
            "any code can change what is static; make it a constant, or a field of the object");
      } else if (path.last().isGhost()) {
        requireSetOnlyByItself(path.last().name());
      }
      requireConfined(way);
      outsiders.requireNoWriter(way);
    } catch (NotOwned cause) {
      throw new NotOwned("reads " + path + ", but " + cause.how);
    }
  }

  /**
   * Whether a location never changes. A field that only constructors and initializers assign, and
   * only on {@code this}, is as good as final.
   */
  private boolean isConstant(AccessPath path) {
    VariableElement field = path.last().field();
    if (field == null || path.last().is(Modifier.STATIC)) {
      return path.last().is(Modifier.FINAL);
    }
    for (Unit unit : all.units) {
      for (TreePath use : unit.usesOf(field)) {
        TreePath member = ProgramMembers.enclosingMember(use);
        Element method = member.getLeaf() instanceof MethodTree ? unit.element(member) : null;
        if (Expressions.writeTo(use) != null
            && !(Expressions.isOnThis(use.getLeaf())
                && (method == null || method.getKind() == ElementKind.CONSTRUCTOR))) {
          return false;
        }
      }
    }
    if (path.selectors().size() > 1) {
      requireFinishedBeforeShared(
          (TypeElement) Objects.requireNonNull(field.getEnclosingElement()));
    }
    return true;
  }

  /**
   * Checks that no constructor lets {@code this} escape. Other code could then see the object
   * before its invariant holds, or after the constructor has thrown.
   */
  private void requireFinishedBeforeShared(TypeElement made) {
    Confinement anyUse =
        new Confinement(AccessPath.thisOf(made).ghost("").selectors(), true, all, new HashSet<>());
    try {
      ElementFilter.constructorsIn(made.getEnclosedElements()).forEach(anyUse::receiver);
    } catch (NotOwned cause) {
      throw new NotOwned(
          "may be false of an unfinished %s: %s, once it is constructed"
              .formatted(made.getSimpleName(), cause.advising("the object later")));
    }
  }

  private void requireSetOnlyByItself(String ghost) {
    for (Unit unit : all.units) {
      for (Clause set : unit.jml().clauses) {
        if (set.is(ClauseKind.SET)
            && set.terms.get(0).is(TermKind.FIELD, ghost)
            && !set.terms.get(0).part(0).is(TermKind.LITERAL, "this")) {
          throw new NotOwned(
              "the set at "
                  + Place.of(set)
                  + " may change it from outside; let the object change itself in a method");
        }
      }
    }
  }

  private void requireConfined(List<AccessPath.Selector> way) {
    VariableElement field = way.get(0).field();
    if (field == null) {
      return;
    }
    Confinement confinement = new Confinement(way, true, all, new HashSet<>());
    Declaration declared = Objects.requireNonNull(all.fields.get(field));
    confinement.initializer(declared.path(), declared.unit());
    for (Unit unit : all.units) {
      for (TreePath use : unit.usesOf(field)) {
        Element method = unit.element(ProgramMembers.enclosingMember(use));
        if (Expressions.isOnThis(use.getLeaf())
            && (method == null || !unprovedEntries.contains(method))) {
          confinement.location(use, unit);
        } else if (method != null
            && (way.size() == 1 || Expressions.writeTo(use) == null)
            && outsiders.promisesInvariant(use, unit)) {
          keepers.add(method);
          confinement.location(use, unit);
        } else {
          confinement.writing(false).location(use, unit);
        }
      }
      for (TreePath use : way.size() > 1 ? unit.paths() : List.<TreePath>of()) {
        if (use.getLeaf() instanceof MethodInvocationTree
            && unit.element(use) instanceof ExecutableElement callee
            && callee.toString().equals("clone()")
            && String.valueOf(callee.getEnclosingElement()).equals("java.lang.Object")
            && all.inherits(
                type, unit.element(ProgramMembers.enclosingMember(use).getParentPath()))) {
          throw new NotOwned(
              "the clone at " + unit.place(use.getLeaf()) + " shares it; copy in a constructor");
        }
      }
    }
  }
}
