package lamport.checker.jml;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term;
import lamport.source.TypeParser;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What is in scope for a clause that stands among statements.
 *
 * @param method null in an initializer
 * @param locals the local variables in scope that certainly have a value, or that the clause reads
 * @param unwatched the other variables in scope that may hold an object
 */
record StatementSite(
    @Nullable MethodSpec method, boolean hasThis, List<String> locals, List<String> unwatched) {
  static StatementSite of(Clause clause, ProgramIndex index) {
    Set<String> named = clause.allTerms().map(Term::word).collect(Collectors.toSet());
    List<String> locals = new ArrayList<>();
    List<String> unwatched = new ArrayList<>();
    boolean isInLambda = false;
    TreePath at = clause.about();
    while (index.typeAt(at) == null) {
      for (Tree declared : declaredIn(at.getLeaf())) {
        if (declared instanceof VariableTree local
            && (clause.source.start(local) < clause.offset
                || (at.equals(clause.about()) && clause.isOfLoop()))) {
          String name = local.getName().toString();
          boolean hasValue =
              local.getInitializer() != null
                  || !(at.getLeaf() instanceof StatementTree || at.getLeaf() instanceof CaseTree);
          // A lambda may read only those that are effectively final.
          if ((hasValue && !isInLambda)
              || (named.contains(name) && !clause.is(ClauseKind.ASSIGNABLE))) {
            locals.add(name);
          } else if (!TypeParser.PRIMITIVES.contains(String.valueOf(local.getType()))) {
            unwatched.add(name);
          }
        }
      }
      isInLambda |= at.getLeaf() instanceof LambdaExpressionTree;
      if (index.typeAt(at.getParentPath()) != null) {
        break;
      }
      at = at.getParentPath();
    }
    MethodSpec method = index.methodAt(at);
    boolean hasThis =
        method != null
            ? !method.is(Modifier.STATIC)
            : at.getLeaf() instanceof ClassTree
                || (at.getLeaf() instanceof BlockTree block && !block.isStatic());
    return new StatementSite(method, hasThis, locals, unwatched);
  }

  private static List<? extends Tree> declaredIn(Tree node) {
    if (node instanceof BlockTree block) {
      return block.getStatements();
    } else if (node instanceof CaseTree label) {
      return label.getCaseKind() == CaseTree.CaseKind.STATEMENT ? label.getStatements() : List.of();
    } else if (node instanceof ForLoopTree loop) {
      return loop.getInitializer();
    } else if (node instanceof EnhancedForLoopTree loop) {
      return List.of(loop.getVariable());
    } else if (node instanceof CatchTree handler) {
      return List.of(handler.getParameter());
    } else if (node instanceof LambdaExpressionTree lambda) {
      return lambda.getParameters();
    }
    return node instanceof MethodTree method ? method.getParameters() : List.of();
  }

  /** The variables through which the clause reaches objects. */
  List<String> roots() {
    return Stream.concat(hasThis ? Stream.of("this") : Stream.empty(), locals.stream()).toList();
  }

  /**
   * Returns a block that evaluates the clause here and reports it if it is false. Returns an empty
   * string if the clause cannot be checked.
   */
  String check(Clause clause, ClauseCode code) {
    List<String> parameters = method == null ? List.of() : method.parameters();
    ClauseCode.Statements own =
        code.of(
            List.of(clause),
            new ClauseContext(roots(), method != null, false, Map.of(), parameters));
    String call = "";
    if (own.needsEntryHeap() && method != null) {
      method.bodyNeedsEntry = true;
      call = "$jml";
    }
    return clause.isChecked() ? reporting(clause, call, own.check(), code) : "";
  }

  /**
   * Wraps statements in a block that reports any false clause. They use the {@code CheckedCall}
   * that {@code call} names, or a new one if that is empty.
   */
  static String reporting(Clause clause, String call, String statements, ClauseCode code) {
    String name = "$jml" + code.keys.next();
    return code.mark(
        clause,
        "{ var %s = %s; %s %1$s.report(\"\"); }"
            .formatted(
                name,
                call.isEmpty() ? "new " + ClauseCode.CALL + "()" : call,
                statements.replace("$jml.", name + ".")));
  }

  /** Puts code where a clause stands. */
  static void insert(Clause clause, String statements, ClauseCode code) {
    TreePath next = clause.next();
    if (next != null && clause.about().getLeaf().getKind().name().matches("IF|.*LOOP")) {
      code.edits(clause.source).enclose(next.getLeaf(), statements, "");
    } else {
      code.edits(clause.source).insert(clause.commentsStart, statements);
    }
  }
}
