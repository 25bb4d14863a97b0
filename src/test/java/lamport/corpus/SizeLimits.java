package lamport.corpus;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;

/** Mutations that make code right only for some numbers of processes, or only for a while. */
final class SizeLimits {
  private static final List<Integer> PROCESS_COUNTS = List.of(3, 6);
  private static final List<Integer> EXECUTIONS = List.of(1, 3, 10, 100);
  private static final List<Integer> TURNS = List.of(2, 4, 8);

  private final Site site;
  private final Syntax syntax;
  private final List<Mutant> mutants = new ArrayList<>();

  private SizeLimits(Site site) {
    this.site = site;
    syntax = site.syntax();
  }

  static List<Mutant> at(Site site) {
    SizeLimits limits = new SizeLimits(site);
    limits.mutate(site.tree());
    return limits.mutants;
  }

  private void mutate(Tree tree) {
    // A class that names its sizes is never run beyond them.
    boolean hasAnySize = syntax.annotation("Processes").isEmpty();
    if (tree instanceof ExpressionStatementTree && isInRepeatedCode()) {
      EXECUTIONS.forEach(this::runOnlyAtFirst);
      if (hasAnySize) {
        for (int count : PROCESS_COUNTS) {
          runOnlyAt(Operator.ONLY_FEW_PROCESSES, "below " + count, "< " + count);
          runOnlyAt(Operator.ONLY_MANY_PROCESSES, "above " + count, "> " + count);
        }
      }
    } else if (tree instanceof ForLoopTree loop && hasAnySize) {
      TURNS.forEach(turns -> cap(loop, turns));
    } else if (tree instanceof ExpressionTree && isCounter(tree)) {
      narrow(Operator.TO_BYTE, "byte");
      narrow(Operator.TO_SHORT, "short");
    }
  }

  private boolean isInRepeatedCode() {
    MethodTree method = site.method().orElseThrow();
    return method.getReturnType() != null
        && !method.getName().contentEquals("start")
        && !method.getName().contentEquals("isBefore")
        && !(site.parent() instanceof ForLoopTree);
  }

  private void runOnlyAtFirst(int times) {
    String statement = site.textOf(site.tree());
    // The count stops rising, so that the states stay finite.
    String guarded = "{ if (executions < " + times + ") { executions++; " + statement + " } }";
    mutants.add(
        site.changed(
            Operator.ONLY_AT_FIRST,
            "only the first " + times + " times",
            syntax.replace(site.tree(), guarded),
            syntax.addMember("private int executions;")));
  }

  private void runOnlyAt(Operator operator, String sizes, String test) {
    MethodTree constructor = syntax.constructor();
    String processes = constructor.getParameters().get(1).getName().toString();
    mutants.add(
        site.changed(
            operator,
            "only " + sizes + " processes",
            syntax.replace(
                site.tree(), "{ if (groupSize " + test + ") " + site.textOf(site.tree()) + " }"),
            syntax.addFirstStatement(constructor, "groupSize = " + processes + ";"),
            syntax.addMember("private final int groupSize;")));
  }

  private void cap(ForLoopTree loop, int turns) {
    if (loop.getCondition() instanceof BinaryTree condition
        && loop.getInitializer().get(0) instanceof VariableTree index
        && !isConstant(condition.getRightOperand())) {
      String capped = index.getName() + " < " + turns + " && " + site.textOf(condition);
      mutants.add(
          site.changed(Operator.CAP_LOOP, "stop at " + turns, syntax.replace(condition, capped)));
    }
  }

  private boolean isConstant(Tree tree) {
    return site.textOf(tree).chars().noneMatch(Character::isLowerCase);
  }

  /** Whether the value can grow without end. Ids and loop indices never fill a byte. */
  private boolean isCounter(Tree tree) {
    return switch (tree.getKind()) {
      case PREFIX_INCREMENT, POSTFIX_INCREMENT ->
          isLastingField(((UnaryTree) tree).getExpression());
      case PLUS_ASSIGNMENT -> isLastingField(((CompoundAssignmentTree) tree).getVariable());
      case PLUS ->
          site.textOf(((BinaryTree) tree).getRightOperand()).equals("1")
              && !site.textOf(((BinaryTree) tree).getLeftOperand()).equals("self");
      case METHOD_INVOCATION ->
          site.textOf(((MethodInvocationTree) tree).getMethodSelect()).equals("Math.max");
      default -> false;
    };
  }

  /** A field that is set back to zero counts within one round only. */
  private boolean isLastingField(Tree variable) {
    if (variable instanceof ArrayAccessTree element) {
      return isLastingField(element.getExpression());
    }
    String name = site.textOf(variable);
    return syntax.hasField(name)
        && syntax.nodes().stream()
            .noneMatch(
                node ->
                    node.getLeaf() instanceof AssignmentTree assignment
                        && site.textOf(assignment.getVariable()).equals(name)
                        && assignment.getExpression() instanceof LiteralTree);
  }

  private void narrow(Operator operator, String type) {
    Tree tree = site.tree();
    String cast = "(" + type + ") ";
    String narrowed;
    if (tree instanceof CompoundAssignmentTree sum) {
      String variable = site.textOf(sum.getVariable());
      narrowed =
          variable + " = " + cast + "(" + variable + " + " + site.textOf(sum.getExpression()) + ")";
    } else if (tree instanceof UnaryTree increment
        && site.parent() instanceof ExpressionStatementTree) {
      String variable = site.textOf(increment.getExpression());
      narrowed = variable + " = " + cast + "(" + variable + " + 1)";
    } else {
      // The outer cast lets the value be boxed as an Integer.
      narrowed = "(int) " + cast + "(" + site.textOf(tree) + ")";
    }
    mutants.add(site.changed(operator, "narrow to " + type, syntax.replace(tree, narrowed)));
  }
}
