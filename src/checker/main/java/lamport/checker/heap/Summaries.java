package lamport.checker.heap;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.text.DateFormatSymbols;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/**
 * The JDK objects that are represented by a short text instead of by their fields. The text covers
 * all that a protocol can learn from one. Anything else about the object never changes, or cannot
 * be read.
 */
final class Summaries {
  /** For these the JDK returns the same object whenever the name is the same. */
  private static final List<Class<?>> SINGLE = List.of(Charset.class, System.Logger.class);

  private static final List<Class<?>> IMMUTABLE =
      List.of(Pattern.class, Locale.class, ZoneId.class, DateTimeFormatter.class);

  /** A protocol may extend these, and its own fields are read as always. */
  private static final List<Class<?>> EXTENSIBLE =
      List.of(Level.class, Handler.class, Formatter.class);

  private static final List<Class<?>> MUTABLE =
      List.of(
          PrintStream.class,
          PrintWriter.class,
          RandomGenerator.class,
          SimpleDateFormat.class,
          DecimalFormat.class,
          TimeZone.class);

  private Summaries() {}

  static boolean isSingle(Class<?> type) {
    return isAmong(type, SINGLE);
  }

  /** Whether a JDK class, or its part in a subclass, is known by a summary. */
  static boolean covers(Class<?> base) {
    return isSingle(base)
        || isAmong(base, IMMUTABLE)
        || isExtensible(base)
        || isAmong(base, MUTABLE);
  }

  static boolean isExtensible(Class<?> base) {
    return isAmong(base, EXTENSIBLE);
  }

  static String of(Object object) {
    if (object instanceof Summarized own) {
      return own.summary();
    } else if (object instanceof Pattern pattern) {
      return pattern.flags() == 0 ? pattern.pattern() : pattern + " with flags " + pattern.flags();
    } else if (object instanceof Level level) {
      return level + "=" + level.intValue();
    } else if (object instanceof System.Logger logger) {
      return logger.getName();
    } else if (object instanceof SimpleDateFormat format) {
      return format.toPattern()
          + " in "
          + format.getTimeZone().getID()
          + ", style "
          + Integer.toHexString(styleOf(format));
    } else if (object instanceof DecimalFormat format) {
      return format.toPattern()
          + ", style "
          + Integer.toHexString(format.getDecimalFormatSymbols().hashCode());
    } else if (object instanceof TimeZone zone) {
      return zone.getID();
    } else if (object instanceof DateTimeFormatter format) {
      return format
          + " "
          + Arrays.asList(
              format.getLocale(),
              format.getZone(),
              format.getChronology(),
              format.getDecimalStyle(),
              format.getResolverStyle(),
              format.getResolverFields());
    }
    return object instanceof Locale || object instanceof ZoneId || object instanceof Charset
        ? object.toString()
        : "";
  }

  /** A format does not tell its locale, so this is a hash of what the locale decides. */
  private static int styleOf(SimpleDateFormat format) {
    DateFormatSymbols words = format.getDateFormatSymbols();
    Calendar calendar = format.getCalendar();
    return Arrays.deepHashCode(
        new Object[] {
          words.getMonths(),
          words.getShortMonths(),
          words.getWeekdays(),
          words.getShortWeekdays(),
          words.getAmPmStrings(),
          calendar.getCalendarType(),
          calendar.getFirstDayOfWeek(),
          calendar.getMinimalDaysInFirstWeek()
        });
  }

  private static boolean isAmong(Class<?> type, List<Class<?>> kinds) {
    return kinds.stream().anyMatch(kind -> kind.isAssignableFrom(type));
  }
}
