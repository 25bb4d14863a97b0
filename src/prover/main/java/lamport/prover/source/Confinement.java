package lamport.prover.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.StreamSupport;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import lamport.source.Clause.ClauseKind;
import lamport.source.JavaTrees;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An escape analysis. It follows a reference to an owned object through all the code that receives
 * it. It throws {@link NotOwned} where the reference could be stored or handed out, or where code
 * that may not change the object could write through it.
 *
 * @param below the fields and elements that lead from the object to a location that an invariant
 *     reads
 * @param mayWrite whether the code runs inside a method that must restore that invariant
 * @param visited the variables and methods that have been analyzed already
 */
record Confinement(
    List<AccessPath.Selector> below,
    boolean mayWrite,
    ProgramMembers all,
    Set<List<Object>> visited) {
  /** Methods of the JDK that neither keep nor change an argument. */
  private static final String READERS =
      "print.*|format.*|valueOf|append|(deep)?([tT]oString|[eE]quals|[hH]ash.*)";

  /** Checks a use of the field or element that is first in {@code below}. */
  void location(TreePath node, Unit unit) {
    TreePath write = Expressions.writeTo(node);
    if (write != null && !mayWrite) {
      throw new NotOwned(
          "the assignment at %s may change it from outside; let the object change itself in a method"
              .formatted(unit.place(node.getLeaf())));
    } else if (below.size() > 1 && write == null) {
      inner().value(node, unit);
    } else if (below.size() > 1 && write != null) {
      for (TreePath value : Expressions.operandsOf(write)) {
        if (!isRearrangement(write, unit)) {
          new Freshness(inner()).require(value, unit);
        }
      }
      inner().value(write, unit);
    }
  }

  Confinement inner() {
    return new Confinement(below.subList(1, below.size()), mayWrite, all, visited);
  }

  Confinement writing(boolean isAllowed) {
    return new Confinement(below, isAllowed, all, visited);
  }

  /** Checks what is done with an expression whose value may be the object. */
  void value(TreePath node, Unit unit) {
    TreePath user = node.getParentPath();
    Tree tree = user.getLeaf();
    if (tree instanceof AssignmentTree assignment) {
      if (!isRearrangement(user, unit)) {
        variable(unit.element(new TreePath(user, assignment.getVariable())), node, unit);
      }
      value(user, unit);
    } else if (!Expressions.operandsOf(user).isEmpty()) {
      value(user, unit);
    } else if (tree instanceof VariableTree) {
      variable(unit.element(user), node, unit);
    } else if (tree instanceof ArrayAccessTree || tree instanceof MemberSelectTree) {
      member(user, unit);
    } else if (tree instanceof EnhancedForLoopTree loop && below.get(0).isElement()) {
      if (below.size() > 1) {
        inner().variable(unit.element(new TreePath(user, loop.getVariable())), node, unit);
      }
    } else if (tree instanceof MethodInvocationTree call) {
      argument(user, call.getArguments().indexOf(node.getLeaf()), unit);
    } else if (tree instanceof NewClassTree call && call.getClassBody() == null) {
      argument(user, call.getArguments().indexOf(node.getLeaf()), unit);
    } else if (tree.getKind() == Tree.Kind.PLUS || tree.getKind() == Tree.Kind.PLUS_ASSIGNMENT) {
      readByTheJdk();
    } else if (tree instanceof ReturnTree) {
      result(node, unit);
    } else if (!isOnlyLookedAt(tree)) {
      throw handedOut(node, unit);
    }
  }

  private static boolean isOnlyLookedAt(Tree user) {
    return user instanceof InstanceOfTree test
        ? test.getPattern() == null
        : user.getKind().name().matches("(NOT_)?EQUAL_TO|EXPRESSION_STATEMENT|SYNCHRONIZED");
  }

  /**
   * Whether an assignment is like {@code slots[i] = slots[j]}, which keeps the object with its
   * owner.
   */
  private static boolean isRearrangement(TreePath write, Unit unit) {
    if (!(write.getLeaf() instanceof AssignmentTree assignment)) {
      return false;
    }
    List<Object> target =
        Expressions.pathFromThis(new TreePath(write, assignment.getVariable()), unit);
    return !target.isEmpty()
        && target.equals(
            Expressions.pathFromThis(new TreePath(write, assignment.getExpression()), unit));
  }

  /** Checks an access to a field, an element or a method of the object. */
  private void member(TreePath node, Unit unit) {
    Element member = unit.element(node);
    if (member instanceof ExecutableElement method) {
      if (method.getSimpleName().contentEquals("clone") && below.size() > 1) {
        throw handedOut(node, unit);
      }
      bodiesOf(method, node, unit).forEach(this::receiver);
    } else if (member == null
        ? below.get(0).isElement()
        : Objects.equals(member, below.get(0).field())) {
      location(node, unit);
    }
  }

  /** Follows {@code this} through a method, or through a constructor and the initializers. */
  void receiver(ExecutableElement method) {
    if (method.getModifiers().contains(Modifier.STATIC)
        || !visited.add(List.of(method, below, mayWrite))) {
      return;
    }
    Declaration at = all.of(method);
    Unit unit = at.unit();
    if (!mayWrite && below.get(0).isGhost() && at.has(ClauseKind.SET)) {
      throw new NotOwned(
          "the set in "
              + method
              + " may change it from outside; call that only on the object's own part");
    }
    List<TreePath> nodes = new ArrayList<>(JavaTrees.below(at.path()));
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      Declaration.initializersOf(at.path().getParentPath())
          .forEach(member -> nodes.addAll(JavaTrees.below(member)));
    }
    for (TreePath node : nodes) {
      Element element = unit.element(node);
      if (Expressions.isThis(node.getLeaf()) && !(element instanceof ExecutableElement)) {
        value(node, unit);
      } else if (node.getLeaf() instanceof IdentifierTree && element != null) {
        member(node, unit);
      } else if (node.getLeaf() instanceof VariableTree
          && element != null
          && Objects.equals(element, below.get(0).field())) {
        initializer(node, unit);
      }
    }
  }

  /** Checks the initial value of the field that is first in {@code below}. */
  void initializer(TreePath field, Unit unit) {
    Tree value = ((VariableTree) field.getLeaf()).getInitializer();
    if (value != null && below.size() > 1) {
      new Freshness(inner()).require(new TreePath(field, value), unit);
    }
  }

  /**
   * Follows the reference through a local variable or a parameter. Storing it anywhere else lets it
   * escape.
   */
  void variable(@Nullable Element variable, TreePath given, Unit unit) {
    if (variable == null || variable.getKind().isField()) {
      throw handedOut(given, unit);
    } else if (visited.add(List.of(variable, below, mayWrite))) {
      readsOf(variable, unit).forEach(read -> value(read, unit));
    }
  }

  static List<TreePath> readsOf(Element variable, Unit unit) {
    return unit.usesOf(variable).stream().filter(use -> Expressions.writeTo(use) == null).toList();
  }

  private void argument(TreePath call, int index, Unit unit) {
    ExecutableElement callee = (ExecutableElement) Objects.requireNonNull(unit.element(call));
    boolean isOfJdk = !all.methods.containsKey(callee);
    String name = callee.getSimpleName().toString();
    if (isOfJdk && (name.matches(READERS) || (name.startsWith("copyOf") && below.size() == 1))) {
      readByTheJdk();
    } else if (isOfJdk || callee.isVarArgs() || index < 0) {
      throw handedOut(call, unit);
    }
    bodiesOf(callee, call, unit).forEach(body -> parameter(body, index));
  }

  void parameter(ExecutableElement method, int index) {
    variable(method.getParameters().get(index), all.of(method).path(), all.of(method).unit());
  }

  private List<ExecutableElement> bodiesOf(ExecutableElement callee, TreePath call, Unit unit) {
    List<ExecutableElement> bodies = all.implementations(callee);
    if (all.methods.containsKey(callee)
        && (bodies.isEmpty() || callee.getModifiers().contains(Modifier.NATIVE))) {
      throw handedOut(call, unit);
    }
    return bodies;
  }

  private void readByTheJdk() {
    all.methodList().stream()
        .filter(method -> method.getSimpleName().toString().matches("toString|equals|hashCode"))
        .forEach(this::receiver);
  }

  /**
   * Checks a {@code return} of the object. That is allowed only in a private method, all of whose
   * callers are known and can be checked in turn.
   */
  private void result(TreePath node, Unit unit) {
    Element method = unit.element(ProgramMembers.enclosingMember(node));
    if (method == null || !method.getModifiers().contains(Modifier.PRIVATE) || isInLambda(node)) {
      throw handedOut(node, unit);
    } else if (visited.add(List.of("result", method, below))) {
      for (TreePath use : unit.paths()) {
        if (Objects.equals(method, unit.element(use))
            && (use.getLeaf() instanceof MethodInvocationTree
                || use.getLeaf() instanceof MemberReferenceTree)) {
          writing(false).value(use, unit);
        }
      }
    }
  }

  private static boolean isInLambda(TreePath node) {
    return StreamSupport.stream(node.spliterator(), false)
        .anyMatch(LambdaExpressionTree.class::isInstance);
  }

  private static NotOwned handedOut(TreePath node, Unit unit) {
    return NotOwned.escapesAt(unit.place(node.getLeaf()));
  }
}
