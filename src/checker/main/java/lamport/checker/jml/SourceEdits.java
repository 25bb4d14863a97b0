package lamport.checker.jml;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import lamport.source.JmlSource;

/** The edits that make a source check its JML. No edit adds a line. */
final class SourceEdits {
  private record Edit(int offset, int rank, int removed, String inserted) {}

  private final JmlSource source;
  private final List<Edit> edits = new ArrayList<>();

  SourceEdits(JmlSource source) {
    this.source = source;
  }

  /** Insertions at one offset keep their order. */
  void insert(int offset, String code) {
    replace(offset, 0, code);
  }

  /** Inserts code before anything else that is inserted at the same offset. */
  void insertFirst(int offset, String code) {
    edits.add(new Edit(offset, 0, 0, code));
  }

  void replace(int offset, int length, String code) {
    edits.add(new Edit(offset, 1, length, code));
  }

  /**
   * Wraps a statement in a block, with code before and after it. Where blocks nest, the outer one
   * must be added first.
   */
  void enclose(Tree statement, String before, String after) {
    insert(source.start(statement), "{" + before);
    edits.add(new Edit(source.end(statement), -1 - edits.size(), 0, after + "}"));
  }

  /** Adds a member at the end of a class. The semicolon ends an enum's constants. */
  void append(ClassTree type, String member) {
    insert(source.end(type) - 1, ";" + member);
  }

  String edited() {
    edits.sort(Comparator.comparingInt(Edit::offset).thenComparingInt(Edit::rank));
    StringBuilder edited = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits) {
      edited.append(source.text, copied, Math.max(copied, edit.offset)).append(edit.inserted);
      copied = Math.max(copied, edit.offset + edit.removed);
    }
    return edited.append(source.text, copied, source.text.length()).toString();
  }
}
