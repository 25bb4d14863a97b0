package lamport.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;

/** A Java source with its tree, and its JML. */
public final class JmlSource {
  public final String name;
  public final String text;
  public final CompilationUnitTree tree;

  /** The clauses, in the order in which they are written. */
  public final List<Clause> clauses = new ArrayList<>();

  private final SourcePositions positions;
  private final char[] jmlAlone;
  private final List<TreePath> nodes;

  private JmlSource(String text, CompilationUnitTree tree, SourcePositions positions) {
    name = tree.getSourceFile().getName();
    this.text = text;
    this.tree = tree;
    this.positions = positions;
    nodes = List.copyOf(JavaTrees.below(new TreePath(tree)));
    jmlAlone = text.toCharArray();
    for (int at = 0; at < jmlAlone.length; at++) {
      jmlAlone[at] = jmlAlone[at] == '\n' ? '\n' : ' ';
    }
  }

  /** Throws {@link JmlError} if a clause does not parse or is out of place. */
  public static JmlSource read(String text, CompilationUnitTree tree, SourcePositions positions) {
    JmlSource source = new JmlSource(text, tree, positions);
    ClausePlacement placement = new ClausePlacement(source);
    List<JmlComment> comments = JmlComment.in(text);
    for (int first = 0, end = 1; first < comments.size(); first = end++) {
      while (end < comments.size() && comments.get(end).followsJml()) {
        end++;
      }
      JmlTokens tokens = new JmlTokens(source, comments.subList(first, end));
      tokens.copyTo(source.jmlAlone);
      for (Clause clause : new ClauseParser(tokens).clauses()) {
        clause.commentsStart = comments.get(first).start();
        placement.place(clause);
        source.clauses.add(clause);
      }
    }
    return source;
  }

  public List<TreePath> nodes() {
    return nodes;
  }

  /** Returns the text with everything blanked out except the tokens of the JML clauses. */
  public String jmlAlone() {
    return new String(jmlAlone);
  }

  public int start(Tree node) {
    return (int) positions.getStartPosition(tree, node);
  }

  public int end(Tree node) {
    return (int) positions.getEndPosition(tree, node);
  }

  /**
   * Whether the user wrote a node. The compiler adds default constructors and {@code super()} calls
   * to the tree.
   */
  public boolean isWritten(Tree node) {
    return end(node) > start(node) && start(node) >= 0;
  }

  public int line(int offset) {
    return (int) tree.getLineMap().getLineNumber(offset);
  }

  /** Returns the file and line of an offset, such as {@code Mine.java:12}. */
  public String place(int offset) {
    return fileName() + ":" + line(offset);
  }

  /** Returns the name without its folders. */
  public String fileName() {
    return name.replaceFirst("(?s).*[/\\\\]", "");
  }
}
