package lamport.checker.heap;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.regex.Pattern;
import lamport.checker.heap.ClassLayout.ObjectKind;
import lamport.model.Network;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Describes objects as text. The text contains no identity hash, so it is the same in every run.
 */
public final class Describer {
  private static final int DEEPEST = 6;
  private static final int DEEPEST_HELPER = 2;
  private static final int MOST_ELEMENTS = 200;

  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Function<PriorityQueue<?>, @Nullable List<?>> pollOrder;

  private Describer(Function<PriorityQueue<?>, @Nullable List<?>> pollOrder) {
    this.pollOrder = pollOrder;
  }

  /** Describes an object without calling its {@code toString}. */
  public static String describe(@Nullable Object object) {
    return describe(object, queue -> null);
  }

  /**
   * The function lists a priority queue's elements in polling order, or returns null if it cannot.
   */
  public static String describe(
      @Nullable Object object, Function<PriorityQueue<?>, @Nullable List<?>> pollOrder) {
    return new Describer(pollOrder).text(object);
  }

  /**
   * Whether the object's author wrote a {@code toString}. The one that the compiler generates for a
   * record is recognized by being final.
   */
  public static boolean hasOwnText(Object object) {
    Method method = Reflect.method(object.getClass(), "toString");
    return !Reflect.isLibrary(method.getDeclaringClass())
        && !(object instanceof Record && Modifier.isFinal(method.getModifiers()));
  }

  /**
   * A process's fields by name. A helper object in a final field is listed by its own fields, such
   * as {@code clock.time}.
   */
  public static Map<String, @Nullable Object> fieldsOf(Object process) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    addFields("", process, fields, 0);
    return fields;
  }

  /** A field as its author knows it, such as {@code Mine.queue}. */
  public static String nameOf(Field field) {
    return simpleName(field.getDeclaringClass()) + "." + field.getName();
  }

  private static void addFields(
      String prefix, Object owner, Map<String, @Nullable Object> fields, int depth) {
    for (LaidOutField part : ClassLayout.of(owner).fieldsBesideContents) {
      Field field = part.field;
      Object value = Reflect.get(field, owner);
      if (part.isOuterLink
          || (value instanceof Network && value.getClass().getName().startsWith("lamport."))) {
        continue;
      }
      boolean isHelper =
          value != null
              && Modifier.isFinal(field.getModifiers())
              && ClassLayout.of(value).base == Object.class
              && ClassLayout.of(value).fields.length > 0
              && !value.getClass().isHidden();
      if (value != null && isHelper && depth < DEEPEST_HELPER) {
        addFields(prefix + field.getName() + ".", value, fields, depth + 1);
      } else {
        fields.put(prefix + field.getName(), value);
      }
    }
  }

  private String text(@Nullable Object object) {
    if (object == null) {
      return "null";
    } else if (object instanceof Enum<?> constant) {
      return constant.name();
    } else if (ClassLayout.of(object).kind == ObjectKind.TEXT || hasPlainText(object)) {
      return object.toString();
    } else if (object instanceof Summarized own) {
      return own.summary();
    } else if (object instanceof ReentrantLock lock && Reflect.isLibrary(lock.getClass())) {
      return lock.isLocked() ? "locked" : "unlocked";
    } else if (object instanceof ReentrantReadWriteLock lock
        && Reflect.isLibrary(lock.getClass())) {
      return lock.isWriteLocked() || lock.getReadLockCount() > 0 ? "locked" : "unlocked";
    } else if (object.getClass().isHidden()) {
      return "(lambda)";
    } else if (open.size() >= DEEPEST || !open.add(object)) {
      return "...";
    }
    String text = compound(object);
    open.remove(object);
    return text;
  }

  private String compound(Object object) {
    List<String> parts = new ArrayList<>();
    if (object.getClass().isArray()) {
      for (int i = 0; i < Math.min(Array.getLength(object), MOST_ELEMENTS + 1); i++) {
        parts.add(text(Array.get(object, i)));
      }
      return join("[", parts, "]");
    }
    ClassLayout layout = ClassLayout.of(object);
    if (layout.base != Object.class && (object instanceof Map || object instanceof Collection)) {
      try {
        return collection(object, parts);
      } catch (ConcurrentModificationException e) {
        return "(view of a list that has changed)";
      }
    }
    for (LaidOutField part : layout.fields) {
      Field field = part.field;
      if (!part.isOuterLink) {
        parts.add(field.getName() + "=" + text(Reflect.get(field, object)));
      }
    }
    String name = simpleName(object.getClass());
    return parts.isEmpty() ? name : join(name + "(", parts, ")");
  }

  private String collection(Object object, List<String> parts) {
    boolean needsSorting = Hashing.varyingSource(object) != null;
    int most = needsSorting ? Integer.MAX_VALUE : MOST_ELEMENTS + 1;
    if (object instanceof Map<?, ?> map) {
      map.entrySet().stream()
          .limit(most)
          .forEach(entry -> parts.add(text(entry.getKey()) + "=" + text(entry.getValue())));
    } else if (object instanceof PriorityQueue<?> queue && queue.size() > 2) {
      List<?> sorted = pollOrder.apply(queue);
      for (Object element : sorted == null ? queue : sorted) {
        parts.add(text(element));
      }
      return join("[", parts, sorted == null ? "] in heap order" : "]");
    } else {
      ((Collection<?>) object).stream().limit(most).forEach(element -> parts.add(text(element)));
    }
    if (needsSorting) {
      Collections.sort(parts);
    }
    return object instanceof Map ? join("{", parts, "}") : join("[", parts, "]");
  }

  private static boolean hasPlainText(Object object) {
    return Reflect.isLibrary(object.getClass())
        && (object instanceof Number
            || object instanceof BitSet
            || object instanceof AtomicBoolean
            || object instanceof TemporalAccessor
            || object instanceof TemporalAmount
            || object instanceof ZoneId
            || object instanceof Locale
            || object instanceof Level
            || object instanceof Pattern);
  }

  private static String join(String opening, List<String> parts, String closing) {
    List<String> shown = parts.subList(0, Math.min(parts.size(), MOST_ELEMENTS));
    String more = shown.size() < parts.size() ? ", ..." : "";
    return opening + String.join(", ", shown) + more + closing;
  }

  private static String simpleName(Class<?> type) {
    String name = type.getSimpleName();
    return name.isEmpty() ? type.getName().substring(type.getName().lastIndexOf('.') + 1) : name;
  }
}
