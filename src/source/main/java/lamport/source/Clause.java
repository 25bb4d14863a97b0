package lamport.source;

import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One clause or modifier of JML, what it is about, and whether it can be checked. */
public final class Clause {
  /**
   * The kind of a clause. Keywords that mean the same share one kind. The order matters, since the
   * methods below test for ranges of constants.
   */
  public enum ClauseKind {
    INVARIANT,
    CONSTRAINT,
    INITIALLY,
    GHOST,
    MODEL,
    ASSERT,
    SET,
    LOOP_INVARIANT,
    DECREASES,
    ALSO,
    BEHAVIOR,
    NORMAL_BEHAVIOR,
    EXCEPTIONAL_BEHAVIOR,
    REQUIRES,
    ENSURES,
    SIGNALS,
    SIGNALS_ONLY,
    ASSIGNABLE,
    DIVERGES,
    /** Any other clause of a method's contract, such as {@code measured_by}. It is not parsed. */
    OTHER_OF_CONTRACT,
    PURE,
    HELPER,
    SPEC_PUBLIC,
    NON_NULL,
    /** A modifier that states nothing that could be false. */
    NO_CLAIM,
    OTHER_MODIFIER,
    /** Any other clause. It is not parsed. */
    OTHER,
    /**
     * A keyword such as {@code implies_that}, which changes the meaning of the JML after it. The
     * clause includes all of that JML.
     */
    REST;

    public boolean isHeading() {
      return isIn(BEHAVIOR, EXCEPTIONAL_BEHAVIOR);
    }

    public boolean isOfContract() {
      return isIn(ALSO, OTHER_OF_CONTRACT);
    }

    public boolean isModifier() {
      return isIn(PURE, OTHER_MODIFIER);
    }

    /** Whether it states something that a run can find false. */
    public boolean isClaim() {
      return isIn(INVARIANT, INITIALLY)
          || isIn(LOOP_INVARIANT, DECREASES)
          || isIn(NORMAL_BEHAVIOR, ASSIGNABLE)
          || this == ASSERT
          || this == PURE
          || this == NON_NULL;
    }

    boolean isIn(ClauseKind first, ClauseKind last) {
      return compareTo(first) >= 0 && compareTo(last) <= 0;
    }
  }

  public final ClauseKind kind;
  public final JmlSource source;
  public final int offset;

  /** The clause as the user wrote it, joined into one line. */
  public final String text;

  /** The keyword that determines its kind, such as {@code ensures}. */
  public String keyword = "";

  /** The modifiers before the keyword, such as {@code static}. */
  public List<String> modifiers = List.of();

  /**
   * The parsed contents. Most clauses have one expression. An {@code assignable} has its locations,
   * a {@code signals_only} its types, and a declaration its variables. In {@code signals} the
   * exception comes first, and in {@code set} the target does.
   */
  public List<Term> terms = List.of();

  /**
   * The offset of the first comment in the group of adjacent JML comments that holds this clause.
   */
  public int commentsStart;

  /** See {@link JmlComment.Form#DOUBTFUL}. */
  boolean isDoubtful;

  @Nullable TreePath about;
  @Nullable TreePath next;
  private @Nullable String whyUnchecked;

  Clause(ClauseKind kind, JmlSource source, int offset, String text) {
    this.kind = kind;
    this.source = source;
    this.offset = offset;
    this.text = text;
  }

  /** Returns the clauses of the given kinds, in their order. */
  public static List<Clause> ofKind(List<Clause> clauses, ClauseKind... kinds) {
    return clauses.stream().filter(clause -> clause.is(kinds)).toList();
  }

  public boolean is(ClauseKind... kinds) {
    return List.of(kinds).contains(kind);
  }

  /** Returns the clause's terms and all the terms inside them. */
  public Stream<Term> allTerms() {
    return terms.stream().flatMap(Term::all);
  }

  public Term predicate() {
    return terms.get(terms.size() - 1);
  }

  /**
   * Returns the class, method, variable or loop that the clause specifies. If there is none,
   * returns the innermost node around the clause.
   */
  public TreePath about() {
    return Objects.requireNonNull(about);
  }

  /** Returns the node that follows the clause, if there is one. */
  public @Nullable TreePath next() {
    return next;
  }

  /** Whether it is about a node, or about something inside it. */
  public boolean isWithin(Tree node) {
    return StreamSupport.stream(about().spliterator(), false).anyMatch(node::equals);
  }

  public boolean isOfLoop() {
    return is(ClauseKind.LOOP_INVARIANT, ClauseKind.DECREASES)
        || (kind == ClauseKind.ASSIGNABLE
            && about().getLeaf() instanceof StatementTree loop
            && JavaTrees.isLoop(loop));
  }

  public boolean isChecked() {
    return whyUnchecked == null;
  }

  /** Returns the reason why the clause is not checked, or an empty string if it is checked. */
  public String whyUnchecked() {
    return Objects.requireNonNullElse(whyUnchecked, "");
  }

  /** Marks the clause as not checked. If that happens twice, the first reason is kept. */
  public void leaveUnchecked(String why) {
    whyUnchecked = whyUnchecked == null ? why : whyUnchecked;
  }

  /**
   * Throws a {@link JmlError}. If the comment may be ordinary prose, only marks the clause as not
   * checked.
   */
  public void reject(String why) {
    if (!isDoubtful) {
      throw new JmlError(source, offset, why, text);
    }
    leaveUnchecked("it does not read as JML: " + why.lines().findFirst().orElse(""));
  }

  public String quoted() {
    return "`" + text + "` (" + source.place(offset) + ")";
  }
}
