package lamport.jml;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A source with its tree, and the edits that make it check its JML. No edit adds a line. */
final class JmlSource {
  private record Edit(int offset, int rank, int removed, String inserted) {}

  final String name;
  final String text;
  final CompilationUnitTree tree;
  private final SourcePositions positions;
  private final List<Edit> edits = new ArrayList<>();

  JmlSource(String text, CompilationUnitTree tree, SourcePositions positions) {
    name = tree.getSourceFile().getName();
    this.text = text;
    this.tree = tree;
    this.positions = positions;
  }

  int start(Tree node) {
    return (int) positions.getStartPosition(tree, node);
  }

  int end(Tree node) {
    return (int) positions.getEndPosition(tree, node);
  }

  /** Whether the user wrote it. The compiler adds constructors and calls of super to the tree. */
  boolean isWritten(Tree node) {
    return end(node) > start(node) && start(node) >= 0;
  }

  int line(int offset) {
    return (int) tree.getLineMap().getLineNumber(offset);
  }

  /** As {@code Mine.java:12}. */
  String place(int offset) {
    return name.replaceFirst("(?s).*[/\\\\]", "") + ":" + line(offset);
  }

  /** Insertions at one offset keep their order. */
  void insert(int offset, String code) {
    replace(offset, 0, code);
  }

  /** Before what else is inserted at that offset. */
  void insertFirst(int offset, String code) {
    edits.add(new Edit(offset, 0, 0, code));
  }

  void replace(int offset, int length, String code) {
    edits.add(new Edit(offset, 1, length, code));
  }

  /** Puts a statement into a block, after some code. */
  void prefix(Tree statement, String code) {
    insert(start(statement), "{" + code);
    insertFirst(end(statement), "}");
  }

  /** The text with the edits so far, which are then forgotten. */
  String takeEdited() {
    edits.sort(Comparator.comparingInt(Edit::offset).thenComparingInt(Edit::rank));
    StringBuilder edited = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits) {
      edited.append(text, copied, Math.max(copied, edit.offset)).append(edit.inserted);
      copied = Math.max(copied, edit.offset + edit.removed);
    }
    edits.clear();
    return edited.append(text, copied, text.length()).toString();
  }
}
