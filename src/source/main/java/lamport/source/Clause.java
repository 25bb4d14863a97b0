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
  /** What a clause is. Its synonyms share one. */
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
    /** Another clause of a contract. It is not parsed. */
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
    /** What changes the meaning of all that follows it in its comments, together with that. */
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

  /** As the user wrote it, in one line, and without its semicolon. */
  public final String text;

  /** The word that gives it its kind. */
  public String keyword = "";

  /** The words before that, such as {@code static}. */
  public List<String> modifiers = List.of();

  /**
   * Its expression; or the locations of {@code assignable}, the types of {@code signals_only}, or
   * the variables of a declaration. In {@code signals} the exception comes first, and in {@code
   * set} the target.
   */
  public List<Term> terms = List.of();

  /** Where the first of the comments starts that stand together with its own. */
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

  /** Its class, method, variable or loop; or else the node in which it stands. */
  public TreePath about() {
    return Objects.requireNonNull(about);
  }

  /** The node that it stands before, if there is one. */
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

  /** Empty if it is checked. */
  public String whyUnchecked() {
    return Objects.requireNonNullElse(whyUnchecked, "");
  }

  /** The first reason stands. */
  public void leaveUnchecked(String why) {
    whyUnchecked = whyUnchecked == null ? why : whyUnchecked;
  }

  /** Refuses it, unless it may be prose. */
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
