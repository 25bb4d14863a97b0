package lamport.proofs.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import lamport.proofs.Place;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A compiled file: its tree, what its names mean, and its text for KeY. */
record Unit(SourceText text, CompilationUnitTree tree, JavacTask task) {
  Trees trees() {
    return Trees.instance(task);
  }

  /** Where a tree's Java starts, past any annotation that has been blanked. */
  int start(Tree part) {
    return text.nextCode(
        (int) Math.max(0, trees().getSourcePositions().getStartPosition(tree, part)));
  }

  /** Negative for what the compiler has added, such as a default constructor. */
  int end(Tree part) {
    return (int) trees().getSourcePositions().getEndPosition(tree, part);
  }

  Place place(Tree part) {
    return text.input.at(start(part));
  }

  @Nullable Element element(TreePath path) {
    return trees().getElement(path);
  }

  void blank(Tree part) {
    text.blank(start(part), end(part));
  }

  /** Every tree in the file, outer ones first. */
  List<TreePath> paths() {
    return below(new TreePath(tree));
  }

  static List<TreePath> below(TreePath root) {
    List<TreePath> paths = new ArrayList<>();
    addAll(root, paths);
    return paths;
  }

  private static void addAll(TreePath path, List<TreePath> paths) {
    paths.add(path);
    path.getLeaf()
        .accept(
            new TreeScanner<Boolean, Boolean>() {
              @Override
              public Boolean scan(@Nullable Tree child, Boolean unused) {
                if (child != null) {
                  addAll(new TreePath(path, child), paths);
                }
                return true;
              }
            },
            true);
  }
}
