package lamport.corpus;

import static java.util.Map.entry;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Mutations that get one statement, operator or name wrong. */
final class Slips {
  private static final Map<Tree.Kind, List<String>> RELATIONS =
      Map.of(
          Tree.Kind.LESS_THAN, List.of("<=", ">"),
          Tree.Kind.LESS_THAN_EQUAL, List.of("<", ">="),
          Tree.Kind.GREATER_THAN, List.of(">=", "<"),
          Tree.Kind.GREATER_THAN_EQUAL, List.of(">", "<="),
          Tree.Kind.EQUAL_TO, List.of("!="),
          Tree.Kind.NOT_EQUAL_TO, List.of("=="));
  private static final Map<Tree.Kind, String> ARITHMETIC =
      Map.of(
          Tree.Kind.PLUS,
          "-",
          Tree.Kind.MINUS,
          "+",
          Tree.Kind.MULTIPLY,
          "+",
          Tree.Kind.DIVIDE,
          "*",
          Tree.Kind.REMAINDER,
          "/");
  private static final Map<String, String> OPPOSITES =
      Map.ofEntries(
          entry("max", "min"),
          entry("min", "max"),
          entry("first", "last"),
          entry("addLast", "addFirst"),
          entry("offerLast", "offerFirst"),
          entry("getFirst", "getLast"),
          entry("peekFirst", "peekLast"),
          entry("pollFirst", "pollLast"),
          entry("removeFirst", "removeLast"),
          entry("allMatch", "anyMatch"),
          entry("anyMatch", "allMatch"),
          entry("noneMatch", "anyMatch"),
          entry("or", "and"));
  private static final Set<String> OWN_IDS = Set.of("self", "me");

  private final Site site;
  private final List<Mutant> mutants = new ArrayList<>();

  private Slips(Site site) {
    this.site = site;
  }

  static List<Mutant> at(Site site) {
    Slips slips = new Slips(site);
    slips.negateIfCondition();
    slips.mutate(site.tree());
    return slips.mutants;
  }

  private void mutate(Tree tree) {
    if (tree instanceof ExpressionStatementTree) {
      mutants.add(site.changed(Operator.DELETE, "delete", site.syntax().replace(tree, "{}")));
    } else if (tree instanceof BinaryTree binary) {
      changeOperator(binary);
    } else if (tree instanceof UnaryTree unary) {
      countTheOtherWay(unary);
    } else if (tree instanceof LiteralTree literal) {
      changeConstant(literal.getValue());
    } else if (tree instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree method) {
      changeCall(call, method);
    } else if (tree instanceof WhileLoopTree loop) {
      int start = site.syntax().start(loop);
      mutants.add(
          site.changed(
              Operator.SHORTCUT, "if for", new Splice(start, start + "while".length(), "if")));
    } else if (tree instanceof IdentifierTree name) {
      confuseProcesses(name.getName().toString());
    }
  }

  private void negateIfCondition() {
    Tree tree = site.tree();
    boolean isCondition =
        (site.parent() instanceof IfTree branch && branch.getCondition().equals(tree))
            || (site.parent() instanceof ConditionalExpressionTree choice
                && choice.getCondition().equals(tree));
    if (isCondition) {
      Splice negation = site.syntax().replace(tree, "(!(" + site.textOf(tree) + "))");
      mutants.add(site.changed(Operator.NEGATE, "negate", negation));
    }
  }

  private void changeOperator(BinaryTree binary) {
    String left = site.textOf(binary.getLeftOperand());
    String right = site.textOf(binary.getRightOperand());
    Tree.Kind kind = binary.getKind();
    if (kind == Tree.Kind.CONDITIONAL_AND || kind == Tree.Kind.CONDITIONAL_OR) {
      String other = kind == Tree.Kind.CONDITIONAL_AND ? " || " : " && ";
      add(Operator.LOGIC, "(" + left + other + right + ")");
      add(Operator.DROP_OPERAND, left);
      add(Operator.DROP_OPERAND, right);
    } else if (ARITHMETIC.containsKey(kind)) {
      add(Operator.ARITHMETIC, left + " " + ARITHMETIC.get(kind) + " " + right);
    } else if (RELATIONS.containsKey(kind)) {
      // Any order of the ids breaks a tie, and two processes never have the same id.
      boolean ordersIds =
          (OWN_IDS.contains(left) || OWN_IDS.contains(right))
              && kind != Tree.Kind.EQUAL_TO
              && kind != Tree.Kind.NOT_EQUAL_TO;
      if (!ordersIds) {
        RELATIONS
            .get(kind)
            .forEach(relation -> add(Operator.RELATION, left + " " + relation + " " + right));
      }
    }
  }

  private void countTheOtherWay(UnaryTree unary) {
    String operand = site.textOf(unary.getExpression());
    switch (unary.getKind()) {
      case POSTFIX_INCREMENT -> add(Operator.ARITHMETIC, operand + "--");
      case POSTFIX_DECREMENT -> add(Operator.ARITHMETIC, operand + "++");
      case PREFIX_INCREMENT -> add(Operator.ARITHMETIC, "--" + operand);
      default -> {}
    }
  }

  /** A larger step is left out, since a counter may rise by any amount. */
  private void changeConstant(Object value) {
    if (value instanceof Boolean truth) {
      add(Operator.CONSTANT, String.valueOf(!truth));
    } else if (value instanceof Integer number && !choosesTheFirstHolder()) {
      add(Operator.CONSTANT, String.valueOf(number == 0 ? 1 : number - 1));
    }
  }

  /** Any process may be the one that starts. */
  private boolean choosesTheFirstHolder() {
    return site.parent() instanceof BinaryTree test
        && test.getKind() == Tree.Kind.EQUAL_TO
        && OWN_IDS.contains(site.textOf(test.getLeftOperand()))
        && site.method()
            .filter(
                method -> method.getReturnType() == null || method.getName().contentEquals("start"))
            .isPresent();
  }

  private void changeCall(MethodInvocationTree call, MemberSelectTree method) {
    String name = method.getIdentifier().toString();
    if (OPPOSITES.containsKey(name)) {
      int end = site.syntax().end(method);
      Splice rename = new Splice(end - name.length(), end, OPPOSITES.get(name));
      mutants.add(site.changed(Operator.OPPOSITE, OPPOSITES.get(name) + " in", rename));
    }
    if (name.equals("max")) {
      call.getArguments().forEach(argument -> add(Operator.SHORTCUT, site.textOf(argument)));
    }
  }

  private void confuseProcesses(String name) {
    List<? extends VariableTree> parameters = site.method().orElseThrow().getParameters();
    if (parameters.stream().noneMatch(parameter -> parameter.getName().contentEquals("from"))) {
      return;
    }
    if (OWN_IDS.contains(name)) {
      add(Operator.WRONG_PROCESS, "from");
    } else if (name.equals("from")) {
      OWN_IDS.stream()
          .sorted()
          .filter(site.syntax()::hasField)
          .forEach(own -> add(Operator.WRONG_PROCESS, own));
    }
  }

  private void add(Operator operator, String replacement) {
    mutants.add(site.replacedBy(operator, replacement));
  }
}
