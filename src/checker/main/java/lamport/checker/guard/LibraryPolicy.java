package lamport.checker.guard;

import java.util.List;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Which calls into the JDK a protocol may make. What no rule allows is refused. */
final class LibraryPolicy {
  /** A null hazard allows the call. */
  private record HazardRule(Pattern call, @Nullable Hazard hazard) {}

  /**
   * Each rule is matched against the start of {@code package/Class.method(descriptor)}. The first
   * rule that matches decides.
   */
  private static final List<HazardRule> RULES =
      List.<HazardRule>of(
          allow("java/lang/System\\.(arraycopy|lineSeparator)\\("),
          allow(
              "java/(io/Print(Stream|Writer)|lang/IO)\\.(print|println|printf|format|append|write|flush)\\("),
          // A protocol can obtain no stream other than System.out and System.err.
          allow("java/io/PrintWriter\\.(<init>\\(Ljava/io/OutputStream;Z?\\)|close)"),
          allow("java/lang/System(\\.getLogger\\(Ljava/lang/String;\\)|\\$Logger(\\$Level)?\\.)"),
          allow(
              "java/util/logging/(Level\\.|LogManager\\.getLogManager"
                  + "|Logger\\.(log|logp|severe|warning|info|config|fine|finer|finest|entering|exiting"
                  + "|throwing|isLoggable|get(Name|Level|Parent|Handlers)|(add|remove)Handler"
                  + "|set(Level|Filter|UseParentHandlers))\\("
                  + "|(Console|Stream)?Handler\\.(<init>|set(Level|Formatter|Filter|Encoding|OutputStream)"
                  + "|publish|isLoggable|flush|close)\\(|(Simple|XML)?Formatter\\.(<init>|getHead|getTail)"
                  + "|LogRecord\\.get(Level|LoggerName|Source\\w+)\\()"),
          refuse(
              Hazard.LOG_STATE,
              "java/util/logging/(Logger|LogRecord|(Console|Stream)?Handler|\\w*Formatter)\\.(get|format)"),
          // The state of a process has the settings that these calls can change.
          allow(
              "java/text/((SimpleDate|Decimal)Format\\.<init>\\((Ljava/(lang/String|util/Locale);)*\\)"
                  + "|(Simple)?DateFormat\\.(setTimeZone|get(Date|Time|DateTime)?Instance)\\("
                  + "|(Number|Decimal)Format\\.(get(Number|Integer)?Instance|setM\\w+FractionDigits)\\("
                  + "|(SimpleDate|Date|Decimal|Number)?Format\\.format\\([\\w/;]*\\)Ljava/lang/String;"
                  + "|MessageFormat\\.format\\(Ljava/lang/String;)"
                  + "|java/util/TimeZone\\.get(Default|TimeZone)\\("),
          allow(
              "java/time/format/DateTimeFormatterBuilder\\.(<init>|toFormatter|optional\\w+"
                  + "|append(Pattern|Literal|Fraction|Instant|OffsetId)?)\\("),
          allow(
              "java/time/(format/FormatStyle\\.|format/DateTimeFormatter\\."
                  + "(of\\w+|with(Zone|Locale)|format|parse|toString)\\()"),
          allow(
              "java/lang/Thread\\.(holdsLock|getName|toString)\\(|java/util/concurrent/locks/[\\w$]*(?<!Stamped)Lock\\.tryLock"),
          allow("java/util/(Random|SplittableRandom)\\.<init>"),
          allow("java/lang/Object\\.notify"),
          allow(
              "java/lang/Class\\.(get(Simple|Type|Canonical)?Name|is\\w+|cast|toString"
                  + "|desiredAssertionStatus|getEnumConstants|getSuperclass|getComponentType)\\("),
          refuse(Hazard.EXIT, "java/lang/(System|Runtime)\\.(exit|halt|getRuntime)\\("),
          refuse(Hazard.IDENTITY_HASH, "java/lang/System\\.identityHashCode"),
          // TimeCalls has redirected the usual ways to the time of day. These are the others.
          refuse(
              Hazard.REAL_TIME,
              "java/lang/System\\.(currentTimeMillis|nanoTime)|java/util/(Date\\.<init>\\(\\)|UUID\\.ofEpoch)"
                  + "|java/time/(.*\\.(now\\((?!Ljava/time/Clock;)|dateNow)|(Clock|InstantSource)\\.(system|tick\\w))"),
          allow("java/sql/Time(stamp)?\\."),
          refuse(Hazard.UNKNOWN, "java/util/\\w*TimeZone\\."),
          refuse(
              Hazard.SLEEP,
              "java/lang/(Thread\\.(sleep|yield|onSpinWait|join)|Object\\.wait)"
                  + "|java/util/concurrent/(TimeUnit\\.(sleep|timed)|locks/LockSupport|.*\\.await)"
                  + "|java/util/concurrent/(?!TimeUnit).*\\(.*/TimeUnit;"),
          refuse(
              Hazard.RANDOMNESS,
              "java/lang/(Strict)?Math\\.random|[\\w/]*Random(Generator)?\\."
                  + "|java/util/(random/|Collections\\.shuffle|UUID\\.randomUUID)|.*\\(.*/Random;"),
          refuse(
              Hazard.THREADS,
              "java/lang/\\w*Thread|java/util/Timer"
                  + "|.*\\.parallel\\w*\\(|java/util/stream/(StreamSupport|Gatherers\\.mapConcurrent)"
                  + "|java/util/concurrent/\\w*(Executor|Future|ForkJoin|Recursive|Completion|Completer"
                  + "|TaskScope|Flow|Publisher|Phaser|Exchanger|Barrier|DelayQueue|SynchronousQueue)"
                  + "|java/util/concurrent/ConcurrentHashMap\\.(forEach|reduce|search)\\w*\\(J"),
          refuse(
              Hazard.IO,
              "java/(io|nio|net|sql|rmi|awt)/(?!\\w*Exception\\.|charset/)"
                  + "|.*\\(.*java/io/(InputStream|Reader);|java/lang/(IO\\.|Process|System\\.(console|set(In|Out|Err)))"
                  + "|java/util/(Scanner|Formatter\\.<init>\\(L|logging/|prefs/|jar/|zip/)"),
          refuse(
              Hazard.UNKNOWN,
              "java/lang/(Integer\\.getInteger|Long\\.getLong|Boolean\\.getBoolean)"
                  + "|java/lang/(String\\.intern|String(Builder|Buffer)\\.capacity)"
                  + "|java/util/(WeakHashMap|ServiceLoader|\\w*ResourceBundle|Locale\\.setDefault)"),
          // The classes of java.lang are listed one by one, because new JDK releases add ways to
          // reach the outside world to this package.
          allow(
              "java/lang/(Object|Record|Enum|Iterable|Comparable|Runnable|AutoCloseable|Appendable"
                  + "|CharSequence|String(Builder|Buffer)?|Character[\\w$]*|Boolean|Number|Byte|Short"
                  + "|Integer|Long|Float|Double|(Strict)?Math|Throwable|\\w*(Exception|Error)"
                  + "|StackTraceElement)\\."),
          allow(
              "java/(math|util|util/(function|stream|regex|concurrent(/atomic|/locks)?)"
                  + "|time(/temporal)?|io|nio/charset)/[\\w$]+\\."),
          allow("\\["));

  private LibraryPolicy() {}

  /** Whether a protocol may extend a class. The guards for these do not work on a subclass. */
  static boolean mayExtend(String libraryClass) {
    return !libraryClass.matches("java/(text/.*|io/PrintWriter|util/\\w*Calendar)");
  }

  /** The hazard of calling {@code package/Class.method(descriptor)}, or null if there is none. */
  static @Nullable Hazard hazardOf(String call) {
    for (HazardRule rule : RULES) {
      if (rule.call.matcher(call).lookingAt()) {
        return rule.hazard;
      }
    }
    return Hazard.UNKNOWN;
  }

  private static HazardRule allow(String pattern) {
    return new HazardRule(Pattern.compile(pattern), null);
  }

  private static HazardRule refuse(Hazard hazard, String pattern) {
    return new HazardRule(Pattern.compile(pattern), hazard);
  }
}
