package lamport.jml;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * An expression of JML.
 *
 * @param word the operator, name or type, as each kind says
 * @param text as the user wrote it
 */
record Term(Kind kind, String word, List<Term> parts, String text) {
  enum Kind {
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
    /** The word is the reason. */
    UNCHECKABLE
  }

  static final Term TRUE = literal("true");

  static Term literal(String text) {
    return new Term(Kind.LITERAL, text, List.of(), text);
  }

  Term part(int index) {
    return parts.get(index);
  }

  Term last() {
    return parts.get(parts.size() - 1);
  }

  boolean is(Kind other, String... words) {
    return kind == other && List.of(words).contains(word);
  }

  /** Itself, and all terms within it. */
  Stream<Term> all() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(Term::all));
  }

  boolean mentions(Collection<String> names) {
    return all().anyMatch(term -> term.kind == Kind.NAME && names.contains(term.word));
  }

  List<Term> conjuncts() {
    return is(Kind.BINARY, "&&", "&")
        ? parts.stream().flatMap(part -> part.conjuncts().stream()).toList()
        : List.of(this);
  }
}
