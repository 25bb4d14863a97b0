package lamport.checker.jml;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.util.ElementFilter;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.JavaTrees;
import lamport.source.Term;
import lamport.source.Term.TermKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Refuses a ghost or a {@code set} that would change what the Java does. */
record GhostRules(ProgramIndex index, List<Clause> all) {
  void enforce() {
    Clause.ofKind(all, ClauseKind.GHOST).forEach(this::vetDeclaration);
    Clause.ofKind(all, ClauseKind.SET).forEach(this::vetTarget);
  }

  private void vetDeclaration(Clause ghost) {
    TypeSpec type = index.typeAt(ghost.about());
    if (type != null
        && (TypeSpec.isStatic(ghost)
            || type.isInterface()
            || type.tree.getKind() == Tree.Kind.RECORD)) {
      ghost.leaveUnchecked(
          "a ghost field is checked only in a class, and only if it is not static");
    } else if (ghost.terms.get(0).text().matches("\\\\(?!bigint).*")) {
      ghost.leaveUnchecked("a ghost is checked only if it has a type of Java");
    } else if (ghost.modifiers.contains("non_null")) {
      ghost.leaveUnchecked("non_null is not checked on a ghost; write != null in a clause");
    }
    for (Element field : fieldsSeenBeside(ghost, type)) {
      if (Ghosts.namesOf(ghost).anyMatch(field.getSimpleName()::contentEquals)) {
        ghost.reject(
            "this ghost would hide the field " + field.getSimpleName() + "; give it another name");
      }
    }
  }

  /** The fields that Java code in a ghost's scope may mean by a simple name. */
  private List<Element> fieldsSeenBeside(Clause ghost, @Nullable TypeSpec type) {
    List<Element> fields = new ArrayList<>();
    List<TreePath> scopes = new ArrayList<>(List.of(ghost.about()));
    if (type != null) {
      fields.addAll(ElementFilter.fieldsIn(index.elements.getAllMembers(type.element)));
      index.types.values().stream()
          .filter(other -> other.lineage.contains(type))
          .forEach(other -> scopes.add(other.path));
    }
    for (TreePath path :
        scopes.stream().flatMap(scope -> JavaTrees.below(scope).stream()).toList()) {
      Element used = path.getLeaf() instanceof IdentifierTree ? index.trees.getElement(path) : null;
      if (used != null && used.getKind().isField() && (type == null || !isNestedIn(used, type))) {
        fields.add(used);
      }
    }
    return fields;
  }

  /**
   * Whether a field is declared inside the type. Such a field hides the ghost, so the ghost cannot
   * hide it.
   */
  private static boolean isNestedIn(Element field, TypeSpec type) {
    for (Element outer = field.getEnclosingElement();
        outer != null;
        outer = outer.getEnclosingElement()) {
      if (outer.equals(type.element)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Rejects a {@code set} of a simple name that is not a ghost. Other targets are checked at run
   * time.
   */
  private void vetTarget(Clause set) {
    Term target = set.terms.get(0);
    if (target.kind() == TermKind.NAME
        && (StatementSite.of(set, index).locals().contains(target.word())
            || !isGhostInScope(set, target.word()))) {
      set.reject("set may change only a ghost, and " + target.word() + " is none");
    }
  }

  private boolean isGhostInScope(Clause set, String name) {
    for (TreePath at = set.about(); at != null; at = at.getParentPath()) {
      TypeSpec type = index.typeAt(at);
      List<Tree> scopes =
          type == null
              ? List.of(at.getLeaf())
              : type.lineage.stream().<Tree>map(one -> one.tree).toList();
      for (Tree scope : scopes) {
        if (scope instanceof ClassTree own
            && own.getMembers().stream().anyMatch(one -> declares(one, name))) {
          return false;
        } else if (Clause.ofKind(all, ClauseKind.GHOST).stream()
            .filter(ghost -> ghost.about().getLeaf().equals(scope))
            .filter(ghost -> type != null || ghost.offset < set.offset)
            .flatMap(Ghosts::namesOf)
            .anyMatch(name::equals)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean declares(Tree member, String name) {
    return member instanceof VariableTree field && field.getName().contentEquals(name);
  }
}
