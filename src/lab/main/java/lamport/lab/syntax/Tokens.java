package lamport.lab.syntax;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line as words, numbers, arrows and other single characters, with a position in it. Letter
 * case, spaces, quotation marks and Markdown's emphasis make no difference, and each kind of arrow
 * has one spelling.
 */
public final class Tokens {
  public static final String RIGHT = "→";
  public static final String LEFT = "←";
  public static final String BOTH_WAYS = "↔";

  /** A line without a head, as in {@code A -- B}. */
  public static final String SHAFT = "--";

  private static final int MOST_DIGITS = 18;
  private static final Pattern TOKEN =
      Pattern.compile(
          "[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_']*+|(<[-–—]++>)|(<[-–—]++|⟵)"
              + "|((?<![-–—=−])[-–—=−]++>|[⟶⇒➔➝])|(--++)|[^\\h*`\"“”|$]");
  private static final List<String> SPELLINGS = List.of(BOTH_WAYS, LEFT, RIGHT, SHAFT);
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern COMMENT = Pattern.compile("#|//|```");

  /** The key is the token in lower case, or the one spelling of an arrow. */
  private record Token(String key, int start, int end) {}

  public final int line;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Runnable> meaning = new ArrayList<>();
  private int at;

  public Tokens(String written, int line) {
    this.line = line;
    String normal = Normalizer.normalize(written, Normalizer.Form.NFKC).replace('’', '\'');
    text = INVISIBLE.matcher(normal).replaceAll("");
    Matcher token = TOKEN.matcher(text);
    while (token.find()) {
      String key = token.group().toLowerCase(Locale.ROOT);
      for (int group = 1; group <= SPELLINGS.size(); group++) {
        key = token.start(group) < 0 ? key : SPELLINGS.get(group - 1);
      }
      tokens.add(new Token(key, token.start(), token.end()));
    }
  }

  /** A line that a person typed, without its comment. */
  public static Tokens ofTyped(String written, int line) {
    return new Tokens(COMMENT.split(written, 2)[0], line);
  }

  /** A set of words, given in lower case with spaces between them. */
  public static Set<String> words(String words) {
    return Set.copyOf(List.of(words.split(" ")));
  }

  public static boolean isName(String token) {
    return !token.isEmpty() && Character.isLetter(token.codePointAt(0));
  }

  public static boolean isNumber(String token) {
    return !token.isEmpty()
        && token.length() <= MOST_DIGITS
        && token.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  public static boolean isWord(String token) {
    return !token.isEmpty() && Character.isLetterOrDigit(token.codePointAt(0));
  }

  /** The keys of all tokens, wherever the position is. */
  public List<String> keys() {
    return tokens.stream().map(Token::key).toList();
  }

  /** The key of the token so far ahead, or behind if negative; empty outside the line. */
  public String peek(int ahead) {
    return at + ahead >= 0 && at + ahead < tokens.size() ? tokens.get(at + ahead).key : "";
  }

  public String peek() {
    return peek(0);
  }

  /** Whether no space stands between the next token and the one before. */
  public boolean isJoined() {
    return at > 0 && !atEnd() && tokens.get(at - 1).end == tokens.get(at).start;
  }

  public boolean atEnd() {
    return at == tokens.size();
  }

  public int position() {
    return at;
  }

  /** Where the next token starts in the line. */
  public int offset() {
    return atEnd() ? text.length() : tokens.get(at).start;
  }

  /** The text as written, from an earlier position up to the present one. */
  public String since(int position) {
    return position == at ? "" : text.substring(tokens.get(position).start, tokens.get(at - 1).end);
  }

  /** Takes any token, and returns it as written; empty at the end. */
  public String next() {
    return atEnd() ? "" : since(at++);
  }

  public boolean take(String... keys) {
    return takeIf(Arrays.asList(keys).contains(peek()));
  }

  public boolean take(Set<String> keys) {
    return takeIf(keys.contains(peek()));
  }

  /** Takes the next token if the condition is true. */
  public boolean takeIf(boolean condition) {
    boolean isTaken = condition && !atEnd();
    at += isTaken ? 1 : 0;
    return isTaken;
  }

  /** Takes any number of these tokens. It returns true, so that it can stand in a chain of &&. */
  public boolean skip(String... keys) {
    return repeat(() -> take(keys));
  }

  /** Takes a word that starts with a letter, and returns it as written; else returns "". */
  public String name() {
    return isName(peek()) ? next() : "";
  }

  /** Takes a whole number, or returns -1. */
  public long number() {
    return isNumber(peek()) ? Long.parseLong(next()) : -1;
  }

  /** Takes numbers in brackets, such as (1, 0) or [1 0]; else returns an empty list. */
  public List<Long> vector() {
    List<Long> entries = new ArrayList<>();
    boolean isTaken =
        attempt(
            () ->
                take("(", "[", "<", "{", "⟨", "〈")
                    && repeat(() -> isNumber(peek()) && entries.add(number()) && skip(",", ";"))
                    && !entries.isEmpty()
                    && take(")", "]", ">", "}", "⟩", "〉"));
    return isTaken ? entries : List.of();
  }

  /** Tries a rule of the grammar. If it fails, the position and the meaning are as before. */
  public boolean attempt(BooleanSupplier rule) {
    int position = at;
    int known = meaning.size();
    if (rule.getAsBoolean()) {
      return true;
    }
    at = position;
    meaning.subList(known, meaning.size()).clear();
    return false;
  }

  /** Whether a rule would succeed here. It takes nothing. */
  public boolean sees(BooleanSupplier rule) {
    boolean[] succeeds = {false};
    attempt(
        () -> {
          succeeds[0] = rule.getAsBoolean();
          return false;
        });
    return succeeds[0];
  }

  /** Tries a rule that may be left out, and returns true. */
  public boolean optional(BooleanSupplier rule) {
    attempt(rule);
    return true;
  }

  /** Applies a rule any number of times, and returns true. The rule must take a token. */
  public boolean repeat(BooleanSupplier rule) {
    boolean goesOn = true;
    while (goesOn) {
      goesOn = attempt(rule);
    }
    return true;
  }

  /** Whether the rest of the line is one or more items, with any of , ; . "and" "then" between. */
  public boolean isListOf(BooleanSupplier item) {
    BooleanSupplier separated = () -> item.getAsBoolean() && skip(",", ";", ".", "and", "then");
    return attempt(() -> attempt(separated) && repeat(separated) && atEnd());
  }

  /** Notes what the tokens just taken mean. That is done once the whole line has been read. */
  public boolean means(Runnable effect) {
    return meaning.add(effect);
  }

  public void applyMeaning() {
    meaning.forEach(Runnable::run);
    meaning.clear();
  }

  /** The whole line. */
  @Override
  public String toString() {
    return text.strip();
  }
}
