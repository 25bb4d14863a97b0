package lamport.semantics.runtime;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import lamport.model.Network;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Shows the values in a violation. */
final class ValueText {
  private static final int MOST_CHARACTERS = 120;
  private static final int MOST_LEVELS = 4;

  private ValueText() {}

  /**
   * Describes a value in one line. Default hash codes are left out, as they differ between runs.
   */
  static String show(@Nullable Object value) {
    String text = show(value, MOST_LEVELS).replace('\n', ' ');
    return text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "..." : text;
  }

  private static String show(@Nullable Object value, int levels) {
    if (value instanceof String) {
      return "\"" + value + "\"";
    } else if (value == null || value instanceof BitSet || !Containers.isContainer(value)) {
      return showObject(value, levels);
    } else if (levels == 0) {
      return "...";
    }
    StringBuilder all = new StringBuilder();
    for (Object element : elementsOf(value)) {
      all.append(all.length() == 0 ? "" : ", ");
      if (element instanceof Map.Entry) {
        all.append(show(((Map.Entry<?, ?>) element).getKey(), levels - 1)).append('=');
        all.append(show(((Map.Entry<?, ?>) element).getValue(), levels - 1));
      } else {
        all.append(show(element, levels - 1));
      }
    }
    return value instanceof Map ? "{" + all + "}" : "[" + all + "]";
  }

  private static List<@Nullable Object> elementsOf(Object container) {
    if (container instanceof Map) {
      return elementsOf(((Map<?, ?>) container).entrySet());
    } else if (container instanceof Collection) {
      return new ArrayList<@Nullable Object>((Collection<?>) container);
    }
    List<@Nullable Object> elements = new ArrayList<>();
    for (int i = 0; i < Array.getLength(container); i++) {
      elements.add(Array.get(container, i));
    }
    return elements;
  }

  private static String showObject(@Nullable Object value, int levels) {
    if (value == null) {
      return "null";
    }
    try {
      String text = value.toString();
      return text.startsWith(value.getClass().getName() + "@") ? showFields(value, levels) : text;
    } catch (RuntimeException | IllegalAccessException e) {
      return "a " + value.getClass().getSimpleName();
    }
  }

  private static String showFields(Object value, int levels) throws IllegalAccessException {
    Class<?> type = value.getClass();
    if (levels == 0 || value instanceof Network || type.getName().startsWith("java.")) {
      return "a " + type.getSimpleName();
    }
    StringBuilder all = new StringBuilder();
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers()) && field.getName().indexOf('$') < 0) {
        field.setAccessible(true);
        all.append(all.length() == 0 ? "" : ", ").append(field.getName()).append('=');
        all.append(show(field.get(value), levels - 1));
      }
    }
    return type.getSimpleName() + "(" + all + ")";
  }
}
