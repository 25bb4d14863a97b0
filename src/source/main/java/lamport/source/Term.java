package lamport.source;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * An expression of JML.
 *
 * @param word the operator, name or type; see {@link TermKind}
 * @param text the expression as the user wrote it
 */
public record Term(TermKind kind, String word, List<Term> parts, String text) {
  public enum TermKind {
    /** Java that has no parts to translate: a literal, {@code this}, {@code int.class}. */
    LITERAL,
    NAME,
    RESULT,
    /** The word is the field, and the part is what stands before the dot. */
    FIELD,
    /** The word is the method. The first part is the receiver, or an empty literal. */
    CALL,
    INDEX,
    UNARY,
    BINARY,
    CONDITIONAL,
    /** Other Java, such as a cast. The word is a format with {@code %s} for each part. */
    JAVA,
    /** Its parts are variables, and then the body. */
    LAMBDA,
    /**
     * A variable declaration. The word is the name, and the text is the type. An optional part is
     * the initial value, or the collection that a quantified variable ranges over.
     */
    VARIABLE,
    OLD,
    FRESH,
    INVARIANT_FOR,
    /** Its parts are variables, the range and the body. */
    QUANTIFIER,
    /**
     * Several locations in an {@code assignable} clause: {@code a[*]}, {@code a[i..j]} or {@code
     * o.*}.
     */
    RANGE,
    /** A term that only a prover can interpret. The word is the reason why it is not evaluated. */
    UNCHECKABLE,
    /** Like {@link #UNCHECKABLE}, but its parts could not be parsed either. */
    UNPARSED,
    /** Prose in {@code (* *)}. The word is the reason that no tool takes it. */
    INFORMAL
  }

  public static final Term TRUE = literal("true");

  public static Term name(String name) {
    return new Term(TermKind.NAME, name, List.of(), name);
  }

  public static Term literal(String text) {
    return new Term(TermKind.LITERAL, text, List.of(), text);
  }

  static Term uncheckable(String reason, List<Term> parts) {
    return new Term(TermKind.UNCHECKABLE, reason, parts, "");
  }

  public Term part(int index) {
    return parts.get(index);
  }

  public Term last() {
    return parts.get(parts.size() - 1);
  }

  /** Returns the variables that a quantifier or a lambda declares. */
  public List<Term> variables() {
    return parts.subList(0, parts.size() - (kind == TermKind.QUANTIFIER ? 2 : 1));
  }

  /** Returns the range of a quantifier, which is {@code true} if the user wrote none. */
  public Term range() {
    return parts.get(parts.size() - 2);
  }

  public boolean is(TermKind other, String... words) {
    return kind == other && List.of(words).contains(word);
  }

  /** Returns this term and all the terms inside it. */
  public Stream<Term> all() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(Term::all));
  }

  public boolean mentions(Collection<String> names) {
    return all().anyMatch(term -> term.kind == TermKind.NAME && names.contains(term.word));
  }

  public List<Term> conjuncts() {
    return is(TermKind.BINARY, "&&", "&")
        ? parts.stream().flatMap(part -> part.conjuncts().stream()).toList()
        : List.of(this);
  }
}
