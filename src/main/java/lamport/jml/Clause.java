package lamport.jml;

import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One clause or modifier of JML, and whether it is checked. */
final class Clause {
  enum Kind {
    INVARIANT,
    CONSTRAINT,
    INITIALLY,
    ASSERT,
    LOOP_INVARIANT,
    REQUIRES,
    ENSURES,
    ALSO,
    BEHAVIOR,
    NORMAL_BEHAVIOR,
    EXCEPTIONAL_BEHAVIOR,
    PURE,
    HELPER,
    SPEC_PUBLIC,
    /** A modifier that states nothing that could be false. */
    NO_CLAIM,
    UNCHECKED_MODIFIER,
    /** Neither checked nor a part of a method's contract. */
    UNCHECKED_OTHER,
    /** Of a name that exists only in JML. */
    DECLARATION,
    UNCHECKED,
    /** What changes the meaning of all that follows it in its comments. */
    UNCHECKED_REST;

    boolean hasPredicate() {
      return compareTo(ENSURES) <= 0;
    }

    boolean isOfMethod() {
      return (compareTo(REQUIRES) >= 0 && compareTo(HELPER) <= 0) || this == UNCHECKED;
    }

    /** Whether it states something that can be found false. */
    boolean isClaim() {
      return hasPredicate()
          || this == PURE
          || this == NORMAL_BEHAVIOR
          || this == EXCEPTIONAL_BEHAVIOR;
    }
  }

  final Kind kind;
  final JmlSource source;
  final int offset;

  /** As the user wrote it, in one line. */
  final String text;

  boolean isStatic;

  /** See {@link JmlComment.Form#DOUBTFUL}. */
  boolean isDoubtful;

  @Nullable Term predicate;
  private @Nullable String whyUnchecked;

  Clause(Kind kind, JmlSource source, int offset, String text) {
    this.kind = kind;
    this.source = source;
    this.offset = offset;
    this.text = text;
  }

  Term predicate() {
    return Objects.requireNonNull(predicate);
  }

  boolean isChecked() {
    return whyUnchecked == null;
  }

  /** The first reason stands. */
  void leaveUnchecked(String why) {
    whyUnchecked = whyUnchecked == null ? why : whyUnchecked;
  }

  /** Refuses it, unless it may be prose. */
  void reject(String why) {
    if (!isDoubtful) {
      throw new JmlError(source, offset, why + "\n    " + text);
    }
    leaveUnchecked("it does not read as JML: " + why.lines().findFirst().orElse(""));
  }

  String quoted() {
    return "`" + text + "` (" + source.place(offset) + ")";
  }

  String listing() {
    return quoted() + ": " + whyUnchecked;
  }
}
