package lamport.source;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * An expression of JML.
 *
 * @param word the operator, name or type, as each kind says
 * @param text as the user wrote it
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
    /** A declaration. The word is the name and the text the type; a part is what it runs over. */
    VARIABLE,
    OLD,
    FRESH,
    INVARIANT_FOR,
    /** Its parts are variables, the range and the body. */
    QUANTIFIER,
    /** In {@code assignable}: {@code a[*]}, {@code a[i..j]} or, by its word, {@code o.*}. */
    RANGE,
    /** What only a prover can give a meaning. The word is the reason that it is not evaluated. */
    UNCHECKABLE,
    /** The same, where not even its parts are known. */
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

  /** Itself, and all terms within it. */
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
