package lamport.checker.jml;

import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term;
import lamport.source.Term.TermKind;

/**
 * Assigns each clause to the class, method or statement whose generated code will check it. The
 * clauses that cannot be checked are marked so.
 */
final class ClauseOwners {
  /**
   * The assertions, the clauses of loops, the ghosts and their assignments, in the text's order.
   */
  final List<Clause> statements = new ArrayList<>();

  /** The clauses that make a field {@code spec_public}. */
  final List<Clause> openings = new ArrayList<>();

  private final ProgramIndex index;

  ClauseOwners(ProgramIndex index) {
    this.index = index;
  }

  void add(Clause clause) {
    TreePath about = clause.about();
    TypeSpec type = index.typeAt(about);
    MethodSpec method = index.methodAt(about);
    String word = clause.keyword;
    switch (clause.kind) {
      case MODEL -> clause.leaveUnchecked("a model is not evaluated; use a ghost or a pure method");
      case OTHER, OTHER_OF_CONTRACT -> clause.leaveUnchecked(word + " clauses are not checked");
      case OTHER_MODIFIER -> clause.leaveUnchecked("this modifier is not checked");
      case REST -> clause.leaveUnchecked(word + " and what follows it are not checked");
      case NON_NULL -> addNonNull(clause);
      case PURE -> {
        if (method == null || method.isConstructor()) {
          clause.leaveUnchecked("pure is checked only on a method");
        }
      }
      default -> {}
    }
    if (clause.is(ClauseKind.ASSERT, ClauseKind.SET, ClauseKind.GHOST) || clause.isOfLoop()) {
      statements.add(clause);
    } else if (method != null) {
      method.clauses.add(clause);
    } else if (type != null
        && clause.is(ClauseKind.INVARIANT, ClauseKind.CONSTRAINT, ClauseKind.INITIALLY)) {
      if (TypeSpec.isStatic(clause) && clause.kind != ClauseKind.INVARIANT) {
        clause.leaveUnchecked("static state cannot change, so only a static invariant is checked");
      }
      type.clauses.add(clause);
    } else if (clause.kind == ClauseKind.SPEC_PUBLIC
        && about.getLeaf() instanceof VariableTree
        && index.typeAt(about.getParentPath()) != null) {
      openings.add(clause);
    }
  }

  /**
   * Handles {@code non_null}, which is an invariant on a field, a precondition on a parameter, and
   * a postcondition on a method.
   */
  private void addNonNull(Clause clause) {
    TreePath about = clause.about();
    Term value = new Term(TermKind.RESULT, "\\result", List.of(), "\\result");
    if (about.getLeaf() instanceof VariableTree variable) {

      value = Term.name(variable.getName().toString());
      TypeSpec type = index.typeAt(about.getParentPath());
      MethodSpec method = index.methodAt(about.getParentPath());
      if (type != null) {
        boolean isStatic = variable.getModifiers().getFlags().contains(Modifier.STATIC);
        clause.modifiers = isStatic || type.isInterface() ? List.of("static") : List.of();
        type.clauses.add(clause);
      } else if (method != null) {
        method.clauses.add(clause);
      } else {
        clause.leaveUnchecked("it is not checked on a local variable; assert that it is not null");
      }
    } else if (index.methodAt(about) == null) {
      clause.leaveUnchecked("it is checked only on a field, a parameter or a method");
    }
    clause.terms =
        List.of(new Term(TermKind.BINARY, "!=", List.of(value, Term.literal("null")), ""));
  }
}
