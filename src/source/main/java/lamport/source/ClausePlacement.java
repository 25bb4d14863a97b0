package lamport.source;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.Comparator;
import java.util.List;
import lamport.source.Clause.ClauseKind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Finds the class, method, variable or statement that each clause of a source is about. */
final class ClausePlacement {
  private final JmlSource source;
  private final List<TreePath> nodes;
  private final List<Comment> comments;

  ClausePlacement(JmlSource source) {
    this.source = source;
    comments = Comment.in(source.text);
    nodes = source.nodes().stream().filter(path -> source.isWritten(path.getLeaf())).toList();
  }

  void place(Clause clause) {
    TreePath around = around(clause.offset);
    TreePath next = next(around, clause.offset);
    TreePath declaration = declaration(around, startsRightAfter(clause, next) ? next : null);
    clause.next = next;
    clause.about = around;
    switch (clause.kind) {
      case INVARIANT, CONSTRAINT, INITIALLY -> {
        if (!placeInClass(clause, around)) {
          clause.reject("this clause must stand inside a class, among its fields and methods");
        }
      }
      case GHOST -> {
        if (!placeInClass(clause, around) && !holdsStatements(around.getLeaf())) {
          clause.reject("a ghost must stand among fields, or among statements");
        }
      }
      case ASSERT, SET -> {
        if (!holdsStatements(around.getLeaf()) && !isBranch(around, next)) {
          clause.reject("this clause must stand among statements");
        }
      }
      case LOOP_INVARIANT, DECREASES -> {
        if (!placeOnLoop(clause, next)) {
          clause.reject("this clause must stand right before its loop");
        }
      }
      case MODEL, OTHER -> {}
      default -> {
        if (clause.text.matches("(\\w+ )*accessible \\\\inv ?:.*")) {
          placeInClass(clause, around);
        } else if (clause.kind.isModifier() || declaration.getLeaf() instanceof MethodTree) {
          clause.about = declaration;
        } else if (clause.kind != ClauseKind.ASSIGNABLE || !placeOnLoop(clause, next)) {
          refuseContract(clause, around);
        }
      }
    }
  }

  private static void refuseContract(Clause clause, TreePath around) {
    if (holdsStatements(around.getLeaf())) {
      clause.leaveUnchecked(
          "it is inside a body; only a contract right before a method is checked");
    } else if (clause.isChecked()) {
      clause.reject("this clause must stand right before a method or a constructor");
    }
  }

  private static boolean placeInClass(Clause clause, TreePath around) {
    TreePath path = around.getLeaf() instanceof ModifiersTree ? around.getParentPath() : around;
    boolean isMember =
        path.getLeaf() instanceof MethodTree || path.getLeaf() instanceof VariableTree;
    TreePath type = isMember ? path.getParentPath() : path;
    boolean isClass = type.getLeaf() instanceof ClassTree;
    clause.about = isClass ? type : around;
    return isClass;
  }

  private static boolean placeOnLoop(Clause clause, @Nullable TreePath next) {
    if (next == null || !JavaTrees.isLoop(next.getLeaf())) {
      return false;
    }
    clause.about = next;
    return true;
  }

  /**
   * Whether only comments and blanks separate a clause from the next node. In {@code pure Name(int
   * x)} they do not, since the constructor's name comes before the parameter.
   */
  private boolean startsRightAfter(Clause clause, @Nullable TreePath next) {
    int at = clause.commentsStart;
    for (Comment comment : comments) {
      boolean follows =
          comment.start() == at
              || (comment.followsComment()
                  && comment.start() > at
                  && source.text.substring(at, comment.start()).isBlank());
      at = follows ? comment.end() : at;
    }
    return next != null
        && at <= source.start(next.getLeaf())
        && source.text.substring(at, source.start(next.getLeaf())).isBlank();
  }

  /** Returns the declaration that a modifier or a contract at this place belongs to. */
  private static TreePath declaration(TreePath around, @Nullable TreePath next) {
    if (around.getLeaf() instanceof ModifiersTree) {
      return around.getParentPath();
    }
    Tree following = next == null ? null : next.getLeaf();
    boolean declares =
        following instanceof MethodTree
            || following instanceof VariableTree
            || following instanceof ClassTree;
    return declares && next != null ? next : around;
  }

  private static boolean holdsStatements(Tree node) {
    return node instanceof CaseTree one
        ? one.getCaseKind() == CaseTree.CaseKind.STATEMENT
        : node.getKind().name().matches("BLOCK|SWITCH|SWITCH_EXPRESSION");
  }

  /** Whether the next node is the body of an {@code if} or a loop, written without braces. */
  private static boolean isBranch(TreePath around, @Nullable TreePath next) {
    return next != null
        && next.getLeaf() instanceof StatementTree
        && around.getLeaf().getKind().name().matches("IF|.*LOOP");
  }

  /** The innermost node that holds an offset. */
  private TreePath around(int offset) {
    TreePath innermost = new TreePath(source.tree);
    for (TreePath path : nodes) {
      Tree node = path.getLeaf();
      innermost = source.start(node) <= offset && offset < source.end(node) ? path : innermost;
    }
    return innermost;
  }

  /** The first child of a node that comes after an offset. */
  @SuppressWarnings("ReferenceEquality") // Tree nodes are compared by identity.
  private @Nullable TreePath next(TreePath parent, int offset) {
    return nodes.stream()
        .filter(path -> !(path.getLeaf() instanceof CompilationUnitTree))
        .filter(path -> path.getParentPath().getLeaf() == parent.getLeaf())
        .filter(path -> source.start(path.getLeaf()) > offset)
        .min(Comparator.comparingInt(path -> source.start(path.getLeaf())))
        .orElse(null);
  }
}
