package lamport.checker.jml;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.List;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.JavaTrees;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Generates the checks of one loop's clauses. They run before each test of the condition, or in a
 * {@code do} loop before each iteration.
 */
final class LoopChecks {
  private LoopChecks() {}

  /**
   * Names the variable that keeps a loop's {@code decreases} values and its frame between
   * iterations.
   */
  static String stateOf(Clause clause, ClauseCode code) {
    return "$loop" + code.keys.of(clause.about().getLeaf());
  }

  static void write(List<Clause> clauses, ProgramIndex index, ClauseCode code) {
    Clause first = clauses.get(0);
    Tree start = startOfTurn(first.about().getLeaf());
    if (start == null) {
      clauses.forEach(
          clause -> clause.leaveUnchecked("the clauses of a for-each loop are not checked"));
      return;
    }
    String state = stateOf(first, code);
    List<Clause> frames = Clause.ofKind(clauses, ClauseKind.ASSIGNABLE);
    for (Clause clause : frames) {
      for (String name : StatementSite.of(clause, index).unwatched()) {
        if (JavaTrees.below(clause.about()).stream().anyMatch(node -> isUseOf(name, node))) {
          clause.leaveUnchecked(
              "changes through "
                  + name
                  + " cannot be watched; declare it with its value, next to the loop");
        }
      }
    }
    FrameCode frame =
        frames.isEmpty()
            ? FrameCode.NONE
            : FrameCode.of(frames, StatementSite.of(frames.get(0), index).roots(), "loop", code);
    StringBuilder eachTurn = new StringBuilder();
    for (Clause clause : clauses) {
      eachTurn.append(
          frames.contains(clause) ? "" : StatementSite.of(clause, index).check(clause, code));
    }
    String frameCheck = frame.check().replace("$jml.", state + ".");
    if (!frame.start().isEmpty()) {
      eachTurn.append(
          "if (%s.isOn() && %1$s.saved(%s) == null) {%s} %s"
              .formatted(
                  state,
                  code.keys.of(frames.get(0)),
                  frame.start().replace("$jml.", state + "."),
                  frameCheck));
    }
    SourceEdits edits = code.edits(first.source);
    TreePath whole = first.about();
    while (whole.getParentPath().getLeaf() instanceof LabeledStatementTree) {
      whole = whole.getParentPath();
    }
    String declaration = "var " + state + " = new " + ClauseCode.CALL + "();";
    if (frameCheck.isEmpty()) {
      edits.enclose(whole.getLeaf(), declaration, "");
    } else {
      edits.enclose(whole.getLeaf(), declaration + " try {", "} finally {" + frameCheck + "}");
    }
    if (start instanceof ExpressionTree test) {
      edits.insert(
          first.source.start(test), TermTranslator.block(eachTurn.toString(), "true") + " && (");
      edits.insert(first.source.end(test), ")");
    } else {
      edits.enclose(start, eachTurn.toString(), "");
    }
  }

  /**
   * Returns where the checks go: the condition or the body, or null in a for-each loop. A condition
   * such as {@code true} must stay constant, or javac would consider the code after the loop
   * reachable.
   */
  private static @Nullable Tree startOfTurn(Tree statement) {
    if (statement instanceof LabeledStatementTree labeled) {
      return startOfTurn(labeled.getStatement());
    } else if (statement instanceof ForLoopTree loop) {
      return isEndless(loop.getCondition()) ? loop.getStatement() : loop.getCondition();
    } else if (statement instanceof WhileLoopTree loop) {
      Tree test = ((ParenthesizedTree) loop.getCondition()).getExpression();
      return isEndless(test) ? loop.getStatement() : test;
    }
    return statement instanceof DoWhileLoopTree loop ? loop.getStatement() : null;
  }

  private static boolean isUseOf(String name, TreePath node) {
    return node.getLeaf() instanceof IdentifierTree use && use.getName().contentEquals(name);
  }

  private static boolean isEndless(@Nullable Tree test) {
    return test == null || test.getKind() == Tree.Kind.BOOLEAN_LITERAL;
  }
}
