package lamport.prover.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import lamport.prover.Place;
import lamport.source.JmlSource;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A compiled file: its tree, what its names mean, and its text for KeY. */
record Unit(SourceText text, JmlSource jml, JavacTask task) {
  CompilationUnitTree tree() {
    return jml.tree;
  }

  Trees trees() {
    return Trees.instance(task);
  }

  /** Where a tree's Java starts, past any annotation that has been blanked. */
  int start(Tree part) {
    return text.nextCode(Math.max(0, jml.start(part)));
  }

  /**
   * Returns where a tree ends. It is negative for what the compiler added, such as a default
   * constructor.
   */
  int end(Tree part) {
    return jml.end(part);
  }

  Place place(Tree part) {
    return text.input.at(start(part));
  }

  @Nullable Element element(TreePath path) {
    return trees().getElement(path);
  }

  /** Returns each place where this file uses the name of a variable. */
  List<TreePath> usesOf(Element variable) {
    return paths().stream()
        .filter(
            node ->
                node.getLeaf() instanceof IdentifierTree
                    || node.getLeaf() instanceof MemberSelectTree)
        .filter(node -> Objects.equals(variable, element(node)))
        .toList();
  }

  void blank(Tree part) {
    text.blank(start(part), end(part));
  }

  /** Every tree in the file, outer ones first. */
  List<TreePath> paths() {
    return jml.nodes();
  }
}
