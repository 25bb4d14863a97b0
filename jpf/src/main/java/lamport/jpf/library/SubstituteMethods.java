package lamport.jpf.library;

import java.io.PrintStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Replacements for JDK methods that JPF lacks or gets wrong, and whose real code it cannot run. */
public final class SubstituteMethods {
  /**
   * Names the methods that the annotated method replaces, as {@code package/Class.method}. It takes
   * the same parameters, except that {@code Object} stands for any array of primitives.
   */
  @Retention(RetentionPolicy.RUNTIME)
  public @interface For {
    String[] value();

    /** Whether the first parameter is the object on which the method was called. */
    boolean hasReceiver() default false;
  }

  private SubstituteMethods() {}

  @For("java/lang/String.format")
  public static String format(String format, @Nullable Object[] arguments) {
    return String.format(format, formattable(arguments));
  }

  @For("java/lang/String.format")
  public static String format(Locale locale, String format, @Nullable Object[] arguments) {
    return String.format(locale, format, formattable(arguments));
  }

  @For(value = "java/lang/String.formatted", hasReceiver = true)
  public static String formatted(String format, @Nullable Object[] arguments) {
    return format(format, arguments);
  }

  @For(
      value = {"java/io/PrintStream.printf", "java/io/PrintStream.format"},
      hasReceiver = true)
  public static PrintStream printf(PrintStream out, String format, @Nullable Object[] arguments) {
    out.print(format(format, arguments));
    return out;
  }

  @For(
      value = {"java/io/PrintStream.printf", "java/io/PrintStream.format"},
      hasReceiver = true)
  public static PrintStream printf(
      PrintStream out, Locale locale, String format, @Nullable Object[] arguments) {
    out.print(format(locale, format, arguments));
    return out;
  }

  /** The internal method that the public {@code String.join} methods call. */
  @For("java/lang/String.join")
  public static String join(
      String prefix, String suffix, String between, String[] parts, int size) {
    StringBuilder text = new StringBuilder(prefix);
    for (int i = 0; i < size; i++) {
      text.append(i == 0 ? "" : between).append(parts[i]);
    }
    return text.append(suffix).toString();
  }

  /** The internal method that {@code StringJoiner} calls. */
  @For(value = "jdk/internal/access/JavaLangAccess.join", hasReceiver = true)
  public static String join(
      Object access, String prefix, String suffix, String between, String[] parts, int size) {
    return join(prefix, suffix, between, parts, size);
  }

  /**
   * A skip list uses this random number to choose its shape. An odd one keeps it a plain linked
   * list.
   */
  @For("java/util/concurrent/ThreadLocalRandom.nextSecondarySeed")
  public static int nextSecondarySeed() {
    return 1;
  }

  @For("java/util/concurrent/atomic/AtomicLong.VMSupportsCS8")
  public static boolean canSwapLongs() {
    return true;
  }

  /**
   * The internal method behind {@code Arrays.equals} and {@code Arrays.compare}. The JDK's version
   * reads raw memory, which JPF gets wrong.
   */
  @For("jdk/internal/util/ArraysSupport.mismatch")
  public static int mismatch(Object these, int from, Object those, int otherFrom, int length) {
    for (int i = 0; i < length; i++) {
      if (!Objects.equals(Array.get(these, from + i), Array.get(those, otherFrom + i))) {
        return i;
      }
    }
    return -1;
  }

  @For("jdk/internal/util/ArraysSupport.mismatch")
  public static int mismatch(Object these, Object those, int length) {
    return mismatch(these, 0, those, 0, length);
  }

  @For(value = "java/util/concurrent/atomic/AtomicInteger.compareAndExchange", hasReceiver = true)
  public static int compareAndExchange(AtomicInteger atomic, int expected, int next) {
    return atomic.compareAndSet(expected, next) ? expected : atomic.get();
  }

  @For(value = "java/util/concurrent/atomic/AtomicLong.compareAndExchange", hasReceiver = true)
  public static long compareAndExchange(AtomicLong atomic, long expected, long next) {
    return atomic.compareAndSet(expected, next) ? expected : atomic.get();
  }

  /** The internal method that {@code UUID.toString} calls. */
  @For(value = "jdk/internal/access/JavaLangAccess.fastUUID", hasReceiver = true)
  public static String uuid(Object access, long low, long high) {
    return String.format("%016x%016x", high, low)
        .replaceFirst("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-");
  }

  /**
   * Only the library itself gets here, since a protocol reads the time that the checker chooses.
   */
  @For("jdk/internal/misc/VM.getNanoTimeAdjustment")
  public static long nanosSince(long second) {
    return 0;
  }

  @For("java/time/ZoneId.systemDefault")
  public static ZoneId defaultZone() {
    return ZoneOffset.UTC;
  }

  /**
   * Converts arguments to strings or boxed primitives, since JPF formats any other object as "??".
   */
  private static @Nullable Object[] formattable(@Nullable Object[] arguments) {
    @Nullable Object[] plain = new Object[arguments.length];
    for (int i = 0; i < plain.length; i++) {
      Object one = arguments[i];
      if (one instanceof BigInteger && ((BigInteger) one).bitLength() < Long.SIZE) {
        plain[i] = ((BigInteger) one).longValue();
      } else {
        plain[i] = one == null || isBox(one) ? one : one.toString();
      }
    }
    return plain;
  }

  private static boolean isBox(Object value) {
    return value instanceof Boolean
        || value instanceof Character
        || (value instanceof Number && value.getClass().getName().startsWith("java.lang."));
  }
}
