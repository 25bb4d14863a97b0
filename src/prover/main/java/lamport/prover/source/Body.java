package lamport.prover.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import lamport.source.JmlSource;

/** What a method's own code calls and assigns. */
final class Body {
  final Set<ExecutableElement> calls = new LinkedHashSet<>();
  final Set<ExecutableElement> callsOnOthers = new LinkedHashSet<>();
  boolean writes;

  static Body of(Unit unit, TreePath method) {
    Body body = new Body();
    for (TreePath path : JmlSource.below(method)) {
      Tree tree = path.getLeaf();
      if (tree instanceof AssignmentTree assignment) {
        body.assigned(unit, path, assignment.getVariable());
      } else if (tree instanceof CompoundAssignmentTree assignment) {
        body.assigned(unit, path, assignment.getVariable());
      } else if (tree instanceof UnaryTree unary && tree.getKind().name().endsWith("CREMENT")) {
        body.assigned(unit, path, unary.getExpression());
      } else if (unit.element(path) instanceof ExecutableElement callee && path != method) {
        body.called(callee, tree);
      }
    }
    return body;
  }

  private void called(ExecutableElement callee, Tree call) {
    calls.add(callee);
    if (call instanceof MemberSelectTree select
        && !isThis(select)
        && !callee.getModifiers().contains(Modifier.STATIC)) {
      callsOnOthers.add(callee);
    }
  }

  private void assigned(Unit unit, TreePath parent, Tree target) {
    TreePath path = new TreePath(parent, target);
    Element element = unit.element(path);
    if (target instanceof ParenthesizedTree inner) {
      assigned(unit, path, inner.getExpression());
    } else if (target instanceof ArrayAccessTree access) {
      writes = true;
      assigned(unit, path, access.getExpression());
    } else if (element != null && element.getKind() == ElementKind.FIELD) {
      writes = true;
    }
  }

  private static boolean isThis(MemberSelectTree select) {
    return select.getExpression().toString().matches("this|super");
  }

  /**
   * Of the JDK's methods, only those that take an array or any object can reach the user's state.
   */
  static boolean mayWriteThrough(ExecutableElement library) {
    return !library
            .getSimpleName()
            .toString()
            .matches("print.*|toString|format.*|valueOf|append|equals|hash.*")
        && library.getParameters().stream()
            .anyMatch(
                each ->
                    each.asType().getKind() == TypeKind.ARRAY
                        || each.asType().toString().equals("java.lang.Object"));
  }
}
