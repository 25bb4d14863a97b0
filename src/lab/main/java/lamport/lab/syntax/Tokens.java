package lamport.lab.syntax;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line as words, numbers, arrows and other single characters, with a position in it. Letter
 * case, spaces, quotation marks and Markdown's emphasis make no difference, and each kind of arrow
 * has one spelling: →, ←, ↔, or -- without a head.
 *
 * <p>A <em>phrase</em> describes a few tokens, as in {@code "the? clock|counter is|=* NUMBER"}. Its
 * parts are separated by spaces, and a part's alternatives by bars. A part is optional with ?,
 * repeats with *, and must not come next with !. NAME, NUMBER, WORD and END stand for any such
 * token.
 */
public final class Tokens {
  private static final int MOST_DIGITS = 18;
  private static final Pattern ARROW =
      Pattern.compile("(<[-–—]++>)|(<[-–—]++|⟵)|((?<![-–—=−])[-–—=−]++>|[⟶⇒➔➝])|(--++)");
  private static final String ARROW_STARTS = "<-–—=−⟵⟶⇒➔➝";
  private static final String IGNORED = "\t*`\"“”|$";
  private static final List<String> SPELLINGS = List.of("↔", "←", "→", "--");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern COMMENT = Pattern.compile("#|//|```");

  /** The key is the token in lower case, or the one spelling of an arrow. */
  private record Lexeme(String key, int start, int end) {}

  /** One part of a phrase. The mark is one of ! ? * or a space. */
  private record PhrasePart(
      Set<String> keys, char mark, boolean takesName, boolean takesWord, boolean takesNumber) {
    static PhrasePart of(String part) {
      boolean hasSuffix = part.endsWith("?") || part.endsWith("*");
      char mark = part.startsWith("!") ? '!' : hasSuffix ? part.charAt(part.length() - 1) : ' ';
      String keys = part.substring(mark == '!' ? 1 : 0, part.length() - (hasSuffix ? 1 : 0));
      Set<String> all = new HashSet<>(List.of(keys.split("\\|")));
      return new PhrasePart(
          all, mark, all.contains("NAME"), all.contains("WORD"), all.contains("NUMBER"));
    }

    boolean admits(String key) {
      return key.isEmpty()
          ? keys.contains("END")
          : keys.contains(key)
              || (takesName && Character.isLetter(key.codePointAt(0)))
              || (takesWord && Character.isJavaIdentifierPart(key.codePointAt(0)))
              || (takesNumber && isNumber(key));
    }

    private static boolean isNumber(String key) {
      int digits = 0;
      while (digits < key.length() && key.charAt(digits) >= '0' && key.charAt(digits) <= '9') {
        digits++;
      }
      return digits == key.length() && digits <= MOST_DIGITS;
    }
  }

  private static final Map<String, List<PhrasePart>> PHRASES = new ConcurrentHashMap<>();

  public final int line;
  private final String text;
  private final List<Lexeme> tokens = new ArrayList<>();
  private final List<Runnable> meaning = new ArrayList<>();
  private int at;

  public Tokens(String written, int line) {
    this.line = line;
    text = normalized(written);
    for (int start = 0; start < text.length(); ) {
      start = readToken(start);
    }
  }

  private static String normalized(String written) {
    if (written.chars().allMatch(letter -> letter <= Byte.MAX_VALUE)) {
      return written; // Most lines are ASCII, for which the rest would change nothing.
    }
    String normal = Normalizer.normalize(written, Normalizer.Form.NFKC).replace('’', '\'');
    return INVISIBLE.matcher(normal).replaceAll("");
  }

  /** Adds the token at an offset, unless a blank is there. Returns where it ends. */
  private int readToken(int start) {
    int first = text.codePointAt(start);
    int end = start + Character.charCount(first);
    if (IGNORED.indexOf(first) >= 0 || Character.getType(first) == Character.SPACE_SEPARATOR) {
      return end;
    } else if (ARROW_STARTS.indexOf(first) >= 0) {
      Matcher arrow = ARROW.matcher(text).region(start, text.length()).useTransparentBounds(true);
      for (int group = arrow.lookingAt() ? SPELLINGS.size() : 0; group > 0; group--) {
        if (arrow.start(group) >= 0) {
          tokens.add(new Lexeme(SPELLINGS.get(group - 1), start, arrow.end()));
          return arrow.end();
        }
      }
    }
    while (startsWord(first) && end < text.length() && continuesWord(text.codePointAt(end))) {
      end += Character.charCount(text.codePointAt(end));
    }
    tokens.add(new Lexeme(text.substring(start, end).toLowerCase(Locale.ROOT), start, end));
    return end;
  }

  private static boolean startsWord(int letter) {
    int type = Character.getType(letter);
    return Character.isLetterOrDigit(letter)
        || letter == '_'
        || type == Character.LETTER_NUMBER
        || type == Character.OTHER_NUMBER;
  }

  private static boolean continuesWord(int letter) {
    int type = Character.getType(letter);
    return startsWord(letter)
        || letter == '\''
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  /** A line that a person typed, without its comment. */
  public static Tokens ofTyped(String written, int line) {
    return new Tokens(COMMENT.split(written, 2)[0], line);
  }

  /** Whether a word, in any letter case, is one of some alternatives. */
  public static boolean is(String word, String alternatives) {
    return partsOf(alternatives).get(0).admits(word.toLowerCase(Locale.ROOT));
  }

  private static List<PhrasePart> partsOf(String phrase) {
    List<PhrasePart> known = PHRASES.get(phrase); // This is faster, since it never takes a lock.
    return known != null
        ? known
        : PHRASES.computeIfAbsent(
            phrase, all -> Stream.of(all.split(" ")).map(PhrasePart::of).toList());
  }

  /** The keys of all tokens, wherever the position is. */
  public List<String> keys() {
    return tokens.stream().map(Lexeme::key).toList();
  }

  /** Whether any token of the line is one of some alternatives. */
  public boolean has(String alternatives) {
    PhrasePart part = partsOf(alternatives).get(0);
    for (Lexeme token : tokens) {
      if (part.admits(token.key)) {
        return true;
      }
    }
    return false;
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
    return at > 0 && at < tokens.size() && tokens.get(at - 1).end == tokens.get(at).start;
  }

  public int position() {
    return at;
  }

  /** Where the next token starts in the line. */
  public int offset() {
    return peek().isEmpty() ? text.length() : tokens.get(at).start;
  }

  /** The text as written, from an earlier position up to the present one. */
  public String since(int position) {
    return position == at ? "" : text.substring(tokens.get(position).start, tokens.get(at - 1).end);
  }

  /** Takes any token, and returns it as written; empty at the end. */
  public String next() {
    return peek().isEmpty() ? "" : since(at++);
  }

  /** Takes a whole phrase, or else nothing. */
  public boolean take(String phrase) {
    int start = at;
    List<PhrasePart> parts = partsOf(phrase);
    for (int next = 0; next < parts.size(); next++) {
      PhrasePart part = parts.get(next);
      boolean fits = part.admits(peek());
      if (part.mark == (fits ? '!' : ' ')) {
        at = start;
        return false;
      }
      while (fits && at < tokens.size()) {
        at++;
        fits = part.mark == '*' && part.admits(peek());
      }
    }
    return true;
  }

  /** Takes a phrase, and returns it as written; else returns "". */
  public String text(String phrase) {
    int start = at;
    return take(phrase) ? since(start) : "";
  }

  /** Takes a whole number, or returns -1. */
  public long number() {
    return take("NUMBER") ? Long.parseLong(peek(-1)) : -1;
  }

  /** Takes numbers in brackets, such as (1, 0) or [1 0]; else returns an empty list. */
  public List<Long> vector() {
    int start = at;
    take("(|[|<|{|⟨|〈 NUMBER NUMBER|,|;* )|]|>|}|⟩|〉");
    return tokens.subList(start, at).stream()
        .map(Lexeme::key)
        .filter(key -> is(key, "NUMBER"))
        .map(Long::valueOf)
        .toList();
  }

  /** Whether a phrase comes next. It takes nothing. */
  public boolean sees(String phrase) {
    return sees(() -> take(phrase));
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

  /** Whether a rule that has no meaning would succeed here. It takes nothing. */
  public boolean sees(BooleanSupplier rule) {
    int position = at;
    boolean succeeds = attempt(rule);
    at = position;
    return succeeds;
  }

  /** Applies a rule any number of times, and returns true. The rule must take a token. */
  public boolean repeat(BooleanSupplier rule) {
    while (attempt(rule)) {
      // The rule does the work.
    }
    return true;
  }

  /** Whether the rest of the line is one or more items, with any of , ; . "and" "then" between. */
  public boolean isListOf(BooleanSupplier item) {
    BooleanSupplier separated = () -> item.getAsBoolean() && take(",|;|.|and|then*");
    return attempt(() -> attempt(separated) && repeat(separated) && take("END"));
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
