package lamport.prover.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import lamport.source.JavaTrees;

/** Makes sure that an object which is given to its owner is new, and that nobody else keeps it. */
final class Freshness {
  private final Confinement confinement;
  private final Set<Tree> open = new HashSet<>();

  Freshness(Confinement confinement) {
    this.confinement = confinement.writing(true);
  }

  /** Throws {@link NotOwned} unless the value is null, or a new object that nobody else keeps. */
  void require(TreePath value, Unit unit) {
    Tree tree = value.getLeaf();
    Element element = unit.element(value);
    List<TreePath> operands =
        tree instanceof AssignmentTree ? List.of() : Expressions.operandsOf(value);
    if (tree.getKind() == Tree.Kind.NULL_LITERAL || !open.add(tree)) {
      return;
    } else if (!operands.isEmpty()) {
      operands.forEach(operand -> require(operand, unit));
    } else if (tree instanceof NewArrayTree array) {
      for (Tree part :
          Objects.requireNonNullElse(array.getInitializers(), List.<ExpressionTree>of())) {
        if (confinement.below().size() > 1) {
          new Freshness(confinement.inner()).require(new TreePath(value, part), unit);
        }
      }
    } else if (tree instanceof NewClassTree && element instanceof ExecutableElement constructor) {
      confinement.all().implementations(constructor).forEach(confinement::receiver);
    } else if (element instanceof ExecutableElement callee
        && !confinement.all().implementations(callee).isEmpty()) {
      confinement.all().implementations(callee).forEach(this::resultsOf);
    } else if (element != null && element.getKind() == ElementKind.LOCAL_VARIABLE) {
      local(element, value, unit);
    } else {
      throw new NotOwned(
          "at %s it gets an object that others may have too; make a new one there, or a copy"
              .formatted(unit.place(tree)));
    }
  }

  private void resultsOf(ExecutableElement method) {
    Declaration at = confinement.all().of(method);
    for (TreePath node : JavaTrees.below(at.path())) {
      if (node.getLeaf() instanceof ReturnTree exit && exit.getExpression() != null) {
        require(new TreePath(node, exit.getExpression()), at.unit());
      }
    }
  }

  /**
   * Checks a local variable. It must be assigned only new objects, and they must not escape by any
   * of its other uses.
   */
  private void local(Element variable, TreePath use, Unit unit) {
    Expressions.assignedTo(variable, unit.paths(), unit).forEach(value -> require(value, unit));
    for (TreePath other : Confinement.readsOf(variable, unit)) {
      if (!other.getLeaf().equals(use.getLeaf()) && !(isReturned(use) && isReturned(other))) {
        confinement.value(other, unit);
      }
    }
  }

  private static boolean isReturned(TreePath value) {
    return value.getParentPath().getLeaf() instanceof ReturnTree;
  }
}
