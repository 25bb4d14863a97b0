package lamport.prover.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import lamport.source.JavaTrees;
import org.checkerframework.checker.nullness.qual.Nullable;

/** How values move through the trees of Java expressions. */
final class Expressions {
  private Expressions() {}

  /**
   * Returns the subexpressions whose value an expression passes on as its own. Parentheses, casts,
   * conditionals and assignments have these.
   */
  static List<TreePath> operandsOf(TreePath node) {
    Tree tree = node.getLeaf();
    List<Tree> parts = List.of();
    if (tree instanceof ParenthesizedTree inner) {
      parts = List.of(inner.getExpression());
    } else if (tree instanceof TypeCastTree cast) {
      parts = List.of(cast.getExpression());
    } else if (tree instanceof ConditionalExpressionTree choice) {
      parts = List.of(choice.getTrueExpression(), choice.getFalseExpression());
    } else if (tree instanceof AssignmentTree assignment) {
      parts = List.of(assignment.getExpression());
    }
    return parts.stream().map(part -> new TreePath(node, part)).toList();
  }

  /** The assignment, {@code +=} or {@code ++} that an expression is the target of, if any. */
  static @Nullable TreePath writeTo(TreePath target) {
    TreePath parent = target.getParentPath();
    if (parent.getLeaf() instanceof ParenthesizedTree) {
      return writeTo(parent);
    }
    return JavaTrees.isAssigned(target) ? parent : null;
  }

  /**
   * Returns the expressions that the given nodes assign to a variable. For the variable of a
   * for-each loop, it returns the loop.
   */
  static List<TreePath> assignedTo(Element variable, List<TreePath> nodes, Unit unit) {
    List<TreePath> values = new ArrayList<>();
    for (TreePath node : nodes) {
      if (!Objects.equals(variable, unit.element(node))) {
        continue;
      }
      TreePath write = writeTo(node);
      if (write != null) {
        values.addAll(operandsOf(write));
      } else if (node.getLeaf() instanceof VariableTree declared) {
        if (node.getParentPath().getLeaf() instanceof EnhancedForLoopTree) {
          values.add(node.getParentPath());
        } else if (declared.getInitializer() != null) {
          values.add(new TreePath(node, declared.getInitializer()));
        }
      }
    }
    return values;
  }

  static boolean isThis(Tree tree) {
    return (tree instanceof IdentifierTree || tree instanceof MemberSelectTree)
        && tree.toString().matches("([\\w.]+\\.)?(this|super)");
  }

  /** Whether the name of a field or a method means that of {@code this}. */
  static boolean isOnThis(Tree name) {
    return name instanceof IdentifierTree
        || (name instanceof MemberSelectTree select && isThis(select.getExpression()));
  }

  /**
   * Returns the fields and elements that lead from {@code this} to an expression. The list is empty
   * if the expression is not such a chain.
   */
  static List<Object> pathFromThis(TreePath node, Unit unit) {
    Tree tree = node.getLeaf();
    Element element = unit.element(node);
    boolean isField =
        element != null
            && element.getKind().isField()
            && !element.getModifiers().contains(Modifier.STATIC);
    if (isField && element != null && isOnThis(tree)) {
      return List.of(element);
    }
    Tree owner =
        tree instanceof ArrayAccessTree access
            ? access.getExpression()
            : isField && tree instanceof MemberSelectTree select ? select.getExpression() : null;
    List<Object> start = owner == null ? List.of() : pathFromThis(new TreePath(node, owner), unit);
    return start.isEmpty()
        ? start
        : Stream.concat(start.stream(), Stream.of(element == null ? "[*]" : element)).toList();
  }
}
