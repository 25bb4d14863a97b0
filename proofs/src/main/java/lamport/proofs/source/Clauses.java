package lamport.proofs.source;

import de.uka.ilkd.key.speclang.njml.JmlFacade;
import de.uka.ilkd.key.speclang.njml.JmlLexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lamport.proofs.Input;
import lamport.proofs.Place;
import org.antlr.v4.runtime.Token;

/**
 * Splits JML into clauses with KeY's own lexer. It lets through only what KeY proves: KeY also
 * accepts clauses that it takes on trust, and others that it skips without a word.
 */
final class Clauses {
  static final String MODIFIERS =
      "public|protected|private|static|final|instance|spec_public|spec_protected|pure|strictly_pure"
          + "|helper|nullable|non_null|nullable_by_default|spec_bigint_math|code_java_math";
  private static final String ALONE = MODIFIERS + "|also|" + SpecCase.BEHAVIORS;
  private static final String OTHERS = "invariant|ghost|assert|set|loop_invariant|decreases";

  private static final Map<String, String> SYNONYMS =
      Map.of(
          "pre", "requires",
          "post", "ensures",
          "exsures", "signals",
          "(loop_)?(assignable|assigns|modifiable|modifies|writes)", "assignable",
          "maintaining", "loop_invariant",
          "decreasing|loop_variant", "decreases");

  private static final Map<String, String> REFUSED =
      Map.of(
          "assume|axiom", "would be taken on trust; state it with requires or assert",
          "\\w+_free", "would be taken on trust; leave out _free",
          "model|represents", "would be taken on trust; use a ghost field or a pure method",
          "constraint", "is ignored by KeY; state it with \\old in each method's ensures",
          "initially", "is not supported; state it in each constructor's ensures",
          "\\w+_math", "is not supported: code has Java's integers, and JML has unbounded ones",
          "\\{\\|", "is not supported; write the cases out, with also between them");

  private Clauses() {}

  /** Takes a run of comments, and its offset in the file. */
  static List<Clause> read(Input file, int offset, String comments) {
    // The lexer counts code points, and the compiler counts chars.
    String text = comments.replaceAll("[\\x{10000}-\\x{10FFFF}]", "??");
    JmlLexer lexer = JmlFacade.createLexer(text);
    lexer.removeErrorListeners();
    Deque<Token> tokens = new ArrayDeque<>(lexer.getAllTokens());
    tokens.removeIf(token -> token.getChannel() != Token.DEFAULT_CHANNEL);
    List<Clause> clauses = new ArrayList<>();
    while (!tokens.isEmpty()) {
      Token first = tokens.remove();
      Place place = file.at(offset + first.getStartIndex());
      String keyword = keyword(first.getText(), place);
      StringBuilder words = new StringBuilder(first.getText());
      for (Token last = first;
          !keyword.matches(ALONE) && last.getType() != JmlLexer.SEMI_TOPLEVEL; ) {
        Token next = tokens.poll();
        if (next == null || (next.getLine() > last.getLine() && startsClause(next, last))) {
          throw place.error("this " + keyword + " clause lacks its ';', or a closing bracket");
        }
        words
            .append(next.getStartIndex() > last.getStopIndex() + 1 ? " " : "")
            .append(next.getText());
        last = next;
      }
      clauses.add(new Clause(keyword, words.toString(), offset + first.getStartIndex(), place));
    }
    return clauses;
  }

  private static boolean startsClause(Token next, Token last) {
    return next.getText().matches(SpecCase.CLAUSES + "|invariant|loop_invariant|decreases")
        && last.getText().matches(".*[\\w)\\];]");
  }

  private static String keyword(String word, Place place) {
    String plain = word.replace("behaviour", "behavior").replace("_redundantly", "");
    String keyword = lookUp(SYNONYMS, plain).orElse(plain);
    if (keyword.matches(ALONE + "|" + SpecCase.CLAUSES + "|" + OTHERS)) {
      return keyword;
    }
    String unknown =
        "starts no JML clause that can be proved, such as requires, ensures or invariant";
    throw place.error("'" + word + "' " + lookUp(REFUSED, keyword).orElse(unknown));
  }

  private static Optional<String> lookUp(Map<String, String> byPattern, String word) {
    return byPattern.entrySet().stream()
        .filter(entry -> word.matches(entry.getKey()))
        .map(Map.Entry::getValue)
        .findAny();
  }
}
