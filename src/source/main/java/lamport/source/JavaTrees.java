package lamport.source;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Questions about javac's syntax trees that both the checker and the prover ask. */
public final class JavaTrees {
  private JavaTrees() {}

  /** Returns a node and all its descendants, with parents before their children. */
  public static List<TreePath> below(TreePath root) {
    List<TreePath> paths = new ArrayList<>(List.of(root));
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree node, @Nullable Void unused) {
        if (node == null) {
          return null;
        }
        paths.add(new TreePath(getCurrentPath(), node));
        return super.scan(node, null);
      }
    }.scan(root, null);
    return paths;
  }

  /** Whether a node is the target of its parent's {@code =}, {@code +=}, {@code ++} or the like. */
  public static boolean isAssigned(TreePath node) {
    Tree parent = node.getParentPath().getLeaf();
    return (parent instanceof AssignmentTree plain && plain.getVariable().equals(node.getLeaf()))
        || (parent instanceof CompoundAssignmentTree compound
            && compound.getVariable().equals(node.getLeaf()))
        || parent.getKind().name().endsWith("CREMENT");
  }

  /** Whether a node is a loop, with or without labels. */
  static boolean isLoop(Tree node) {
    return node instanceof LabeledStatementTree labeled
        ? isLoop(labeled.getStatement())
        : node.getKind().name().endsWith("_LOOP");
  }
}
