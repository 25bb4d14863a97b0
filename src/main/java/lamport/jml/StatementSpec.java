package lamport.jml;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import lamport.jml.Term.Kind;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An assertion or a loop invariant, which is checked where it stands.
 *
 * @param before the statement or the loop's test that the check goes before; null for the offset
 * @param roots {@code this} if there is one, and the local variables that the clause names
 */
record StatementSpec(
    Clause clause,
    int offset,
    @Nullable Tree before,
    @Nullable MethodSpec method,
    List<String> roots) {

  /** Returns null for a clause that cannot be checked where it is. */
  static @Nullable StatementSpec of(
      Clause clause, int offset, TreePath around, @Nullable TreePath next, ProgramIndex index) {
    Tree following = next == null ? null : next.getLeaf();
    Tree before = null;
    if (clause.kind == Clause.Kind.LOOP_INVARIANT) {
      before = startOfTurn(clause, following);
    } else if (!holdsStatements(around.getLeaf())) {
      if (following instanceof StatementTree
          && around.getLeaf().getKind().name().matches("IF|.*LOOP")) {
        before = following;
      } else {
        clause.reject("an assertion must stand among statements");
      }
    }
    TreePath member = around;
    while (member.getParentPath() != null && index.typeAt(member.getParentPath()) == null) {
      member = member.getParentPath();
    }
    MethodSpec method = index.methodAt(member);
    List<String> roots = new ArrayList<>();
    if (method != null && !method.is(Modifier.STATIC)) {
      roots.add("this");
    }
    if (clause.isChecked()) {
      Set<String> bound = names(clause, Kind.VARIABLE);
      Set<String> declared = new HashSet<>();
      int from = clause.source.start(member.getLeaf());
      ProgramIndex.forEachNode(
          clause.source,
          path -> {
            int start = clause.source.start(path.getLeaf());
            if (path.getLeaf() instanceof VariableTree local && from <= start && start < offset) {
              declared.add(local.getName().toString());
            }
          });
      names(clause, Kind.NAME).stream()
          .filter(name -> declared.contains(name) && !bound.contains(name))
          .forEach(roots::add);
    }
    return clause.isChecked() ? new StatementSpec(clause, offset, before, method, roots) : null;
  }

  void rewrite(ClauseCode code) {
    List<String> parameters = method == null ? List.of() : method.parameters();
    ClauseCode.Statements own =
        code.of(
            List.of(clause), new ClauseContext(roots, method != null, false, Map.of(), parameters));
    if (!clause.isChecked()) {
      return;
    }
    String name = "$jml" + code.keys.next();
    String call = "new " + ClauseCode.CALL + "()";
    if (own.needsEntryHeap() && method != null) {
      method.bodyNeedsEntry = true;
      call = "$jml";
    }
    String check =
        "{ var %s = %s; %s %1$s.report(\"\"); }"
            .formatted(name, call, own.check().replace("$jml.", name + "."));
    check = code.mark(clause, check);
    JmlSource source = clause.source;
    if (before instanceof ExpressionTree test) {
      source.insert(source.start(test), TermTranslator.block(check, "true") + " && (");
      source.insert(source.end(test), ")");
    } else if (before != null) {
      source.prefix(before, check);
    } else {
      source.insert(offset, check);
    }
  }

  private static Set<String> names(Clause clause, Kind kind) {
    return clause
        .predicate()
        .all()
        .filter(term -> term.kind() == kind)
        .map(Term::word)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static boolean holdsStatements(Tree node) {
    return node instanceof CaseTree one
        ? one.getCaseKind() == CaseTree.CaseKind.STATEMENT
        : node.getKind().name().matches("BLOCK|SWITCH|SWITCH_EXPRESSION");
  }

  /** A loop without a real test must stay so, or the code after it would become reachable. */
  private static @Nullable Tree startOfTurn(Clause clause, @Nullable Tree statement) {
    if (statement instanceof LabeledStatementTree labeled) {
      return startOfTurn(clause, labeled.getStatement());
    } else if (statement instanceof ForLoopTree loop) {
      return isEndless(loop.getCondition()) ? loop.getStatement() : loop.getCondition();
    } else if (statement instanceof WhileLoopTree loop) {
      Tree test = ((ParenthesizedTree) loop.getCondition()).getExpression();
      return isEndless(test) ? loop.getStatement() : test;
    } else if (statement instanceof DoWhileLoopTree loop) {
      return loop.getStatement();
    } else if (statement instanceof EnhancedForLoopTree) {
      clause.leaveUnchecked("the invariant of a for-each loop is not checked");
    } else {
      clause.reject("a loop invariant must stand right before its loop");
    }
    return null;
  }

  private static boolean isEndless(@Nullable Tree test) {
    return test == null || test.getKind() == Tree.Kind.BOOLEAN_LITERAL;
  }
}
