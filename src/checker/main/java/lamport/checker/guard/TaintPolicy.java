package lamport.checker.guard;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What the JDK's methods do with a tainted value: one that differs from run to run, such as the
 * time of day. A method is listed only if it keeps nothing of the value, hands it to no code of the
 * protocol, and throws for all such values or for none.
 */
final class TaintPolicy {
  enum TaintEffect {
    /** It prints its operands, or stores them in a date, which is always tainted anyway. */
    SINK,
    /** Its result is tainted by any operand. */
    DERIVES,
    /**
     * Its result is tainted by the first operand. The others must not be tainted, since they decide
     * whether it throws.
     */
    DERIVES_FROM_FIRST,
    /** It puts its arguments into its receiver. */
    FILLS,
    /** It puts its arguments into a new exception. */
    FILLS_EXCEPTION,
    /**
     * It runs a lambda and discards the result. The lambda's body is analyzed where it is created.
     */
    RUNS,
    UNKNOWN
  }

  private record TaintRule(Predicate<String> call, TaintEffect effect) {}

  /** The classes that collect text. Their methods that add to it return their receiver. */
  static final String BUILDERS = "java/(lang/StringBuilder|lang/StringBuffer|util/StringJoiner)";

  private static final String TIME =
      "java/time/(Instant|Duration|(Local|Offset)(Date|Time|DateTime)|ZonedDateTime)\\.";

  private static final String SETS_A_DATE =
      "java/util/(Date|(Gregorian)?Calendar)\\.setTime(InMillis)?\\(";

  /** Calls whose result is tainted. They are refused unless it is only printed. */
  static final Predicate<String> IS_SOURCE =
      startsWith(
          "java/lang/System\\.(currentTimeMillis|nanoTime|identityHashCode)\\(|"
              + SETS_A_DATE
              + "|java/time/\\w+\\.now\\(|java/time/(Clock|InstantSource)\\.(millis|instant)\\("
              + "|java/(util/Date|sql/Time(stamp)?)\\.(<init>\\(J?\\)|from\\(|to(\\w*String|Instant)\\(|get\\w+\\()"
              + "|java/util/(Gregorian)?Calendar\\.(<init>\\(\\)|getInstance|getTime(InMillis)?\\(|get\\()"
              + "|java/text/(SimpleDate|Date|Decimal|Number)?Format\\.format\\([\\w/;]*\\)Ljava/lang/String;"
              + "|java/lang/Thread\\.(currentThread|getName|getId|threadId|toString)\\("
              + "|java/util/logging/(LogRecord\\.get(Message|Parameters|Thrown|Millis|Instant|SequenceNumber"
              + "|(Long)?ThreadID)|\\w*Formatter\\.format(Message)?|\\w*Handler\\.getFormatter)\\(");

  /**
   * Each rule is matched against the start of {@code package/Class.method(descriptor)}. The first
   * rule that matches decides.
   */
  private static final List<TaintRule> RULES =
      List.of(
          rule(
              TaintEffect.SINK,
              "java/(io/Print(Stream|Writer)|lang/IO)\\.(print|println|printf|format)\\("
                  + "|java/io/Print(Stream|Writer)\\.append\\(Ljava/lang/CharSequence;\\)"
                  + "|java/lang/\\w+\\.printStackTrace\\(|"
                  + SETS_A_DATE
                  + "|java/(util/logging/|lang/System\\$)Logger\\.(log|logp|severe|warning|info"
                  + "|config|fine|finer|finest|entering|exiting)\\("),
          rule(
              TaintEffect.FILLS,
              BUILDERS
                  + "\\.(<init>\\((L[\\w/]+;)*\\)|(append|add)\\((L[\\w/]+;|\\[C|[CZIJFD])\\))"
                  + "|java/(util/Date|sql/Time(stamp)?)\\.<init>\\(J?\\)"
                  + "|java/util/GregorianCalendar\\.<init>\\(\\)"),
          rule(
              TaintEffect.FILLS_EXCEPTION,
              "java/lang/(Error|AssertionError|Exception|(Runtime|IllegalState|IllegalArgument)Exception)\\.<init>"),
          rule(
              TaintEffect.DERIVES,
              "java/lang/(?!Character)\\w+\\.toString\\([IJFD]?\\)|java/util/Objects\\.toString\\("
                  + "|java/util/(Arrays\\.(toString|deepToString|asList)|List\\.(of|toString)|StringJoiner\\.toString)\\("
                  + "|java/lang/Throwable\\.getMessage\\(|java/time/(DayOfWeek|Month)\\.(name|getValue|toString)\\("
                  + "|java/lang/String\\.(valueOf\\((L[\\w/]+;|[IJFD])\\)"
                  + "|(format|formatted|concat|join|replace|trim|strip\\w*|to(Upp|Low)erCase|length)\\()"
                  + "|java/lang/(Integer|Long|Float|Double|Number)\\.(valueOf\\([IJFD]\\)"
                  + "|\\w+Value\\(|toHexString)"
                  + "|java/lang/Math\\.(abs|round|floor|ceil|rint|min|max)\\("
                  + "|java/text/MessageFormat\\.format\\(Ljava/lang/String;"
                  + "|java/util/concurrent/TimeUnit\\.(to[A-Z]\\w+s|convert)\\(J"
                  + "|java/time/format/DateTimeFormatter\\.format\\("
                  + "|java/time/temporal/ChronoUnit\\.between\\(|"
                  + TIME
                  + "((toString|format|get[A-Z]\\w+|to(Epoch|Local|Offset|Zoned|Instant)\\w*|atZone"
                  + "|atOffset|withZoneSameInstant|ofInstant|ofEpochMilli|ofMillis|ofNanos|between"
                  + "|to(Nanos|Millis|Seconds|Minutes|Hours|Days)(Part)?|to\\w+OfDay)\\()"),
          rule(
              TaintEffect.DERIVES_FROM_FIRST,
              "java/util/Objects\\.requireNonNull\\(|java/lang/String\\.(indent|repeat)\\("
                  + "|java/lang/Math\\.floor(Div|Mod)\\(|java/util/(Gregorian)?Calendar\\.get\\("
                  + "|java/util/function/\\w*Supplier\\.get\\w*\\(|"
                  + TIME
                  + "(truncatedTo|withNano|withSecond|get|(plus|minus)[A-Z]\\w+)\\("),
          rule(
              TaintEffect.RUNS,
              "java/(lang|util(/concurrent|/stream)?)/\\w+\\.(forEach(Ordered)?|ifPresent)\\("
                  + "Ljava/util/function/\\w*Consumer;\\)V|java/lang/Runnable\\.run\\("),
          new TaintRule(IS_SOURCE, TaintEffect.DERIVES));

  static final Predicate<String> TAKES_A_FORMAT =
      startsWith("java/(io/Print\\w+|lang/String)\\.(printf|format|formatted)\\(");

  /**
   * These cannot overflow on a real clock reading, but can on a time built from an arbitrary
   * number.
   */
  static final Predicate<String> CAN_OVERFLOW =
      startsWith(
          "java/(time|util|sql)/[\\w/]+(?<!TimeUnit)\\.(toNanos|toMillis|toEpochMilli|between|from|(plus|minus)\\w+)\\(");

  static final Predicate<String> MAKES_TIME_OF_NUMBER =
      startsWith("java/(time/\\w+\\.of(Epoch)?Millis?|(util|sql)/\\w+\\.toInstant)\\(");

  /** A complete format specifier other than {@code %c}, which throws for some numbers. */
  private static final Pattern SPECIFIER =
      Pattern.compile("%(\\d+\\$)?[-#+ 0,(<]*\\d*(\\.\\d+)?([tT][a-zA-Z]|[bBhHsSdoxXeEfgGaA%n])");

  /** A piece of a format string that contains a {@code %c}, or could complete one. */
  static final Predicate<String> MAY_FORMAT_A_CHARACTER =
      Pattern.compile("(^|%)[^a-zA-Z%\\s]*[cC]").asPredicate();

  /**
   * If the protocol implements one of these interfaces, the methods in the rules above could pass
   * tainted values to its code.
   */
  static final Predicate<String> IS_CALLED_BACK =
      Pattern.compile("java/(time/.*|util/Formattable|lang/System\\$Logger)").asMatchPredicate();

  private TaintPolicy() {}

  static TaintEffect effectOf(String signature) {
    for (TaintRule rule : RULES) {
      if (rule.call.test(signature)) {
        return rule.effect;
      }
    }
    return TaintEffect.UNKNOWN;
  }

  /**
   * Whether a piece of a format string has only complete specifiers, none of them {@code %c}. Text
   * that is joined to such pieces cannot change whether formatting throws.
   */
  static boolean isPlainFormat(String piece) {
    return piece.indexOf('%') < 0 || SPECIFIER.matcher(piece).replaceAll("").indexOf('%') < 0;
  }

  private static TaintRule rule(TaintEffect effect, String pattern) {
    return new TaintRule(startsWith(pattern), effect);
  }

  private static Predicate<String> startsWith(String pattern) {
    Pattern compiled = Pattern.compile(pattern);
    return signature -> compiled.matcher(signature).lookingAt();
  }
}
