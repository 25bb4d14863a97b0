package lamport.prover.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import lamport.source.JavaTrees;

/** The methods that one body calls directly, and whether it assigns a field or an array element. */
final class Body {
  final Set<ExecutableElement> calls = new LinkedHashSet<>();
  final Set<ExecutableElement> callsOnOthers = new LinkedHashSet<>();
  boolean writes;

  static Body of(Unit unit, TreePath method) {
    Body body = new Body();
    for (TreePath path : JavaTrees.below(method)) {
      Tree tree = path.getLeaf();
      Element element = unit.element(path);
      if (tree instanceof ArrayAccessTree
          || (element != null && element.getKind() == ElementKind.FIELD)) {
        body.writes |= Expressions.writeTo(path) != null;
      } else if (element instanceof ExecutableElement callee && path != method) {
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

  private static boolean isThis(MemberSelectTree select) {
    return select.getExpression().toString().matches("this|super");
  }

  /**
   * Whether a JDK method may change the user's state. Only one that takes an array or an {@code
   * Object} can reach that state.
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
