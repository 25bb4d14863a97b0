package lamport.jpf;

import java.util.Arrays;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Replacements for a record's implicit {@code equals}, {@code hashCode} and {@code toString}. JPF
 * can stop silently at their invokedynamic and still report "no errors detected", so records are
 * rewritten to call these instead.
 */
public final class RecordMethods {
  /** Added to each such record. */
  public interface Components {
    @Nullable Object[] lamportComponents();
  }

  private RecordMethods() {}

  public static boolean equals(Components record, @Nullable Object other) {
    return other != null
        && other.getClass() == record.getClass()
        && Arrays.equals(record.lamportComponents(), ((Components) other).lamportComponents());
  }

  public static int hashCode(Components record) {
    int hash = 0;
    for (Object component : record.lamportComponents()) {
      hash = 31 * hash + Objects.hashCode(component);
    }
    return hash;
  }

  /** The names of the components are joined by semicolons. */
  public static String toString(Components record, String simpleName, String names) {
    StringBuilder text = new StringBuilder(simpleName).append('[');
    @Nullable Object[] components = record.lamportComponents();
    String[] each = names.split(";", -1);
    for (int i = 0; i < components.length; i++) {
      text.append(i == 0 ? "" : ", ").append(each[i]).append('=').append(components[i]);
    }
    return text.append(']').toString();
  }
}
