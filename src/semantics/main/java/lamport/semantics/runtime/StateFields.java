package lamport.semantics.runtime;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The fields through which an object of a class can change, or reach one that can. */
final class StateFields {
  /** Under JPF a cache would be part of the state, and would make equal states differ. */
  private static final boolean MAY_CACHE =
      !System.out.getClass().getName().startsWith("gov.nasa.jpf.");

  private static final class Cache extends ClassValue<Field[]> {
    static final Cache INSTANCE = new Cache();

    @Override
    protected Field[] computeValue(Class<?> type) {
      return find(type);
    }
  }

  private StateFields() {}

  static Field[] of(Class<?> type) {
    return MAY_CACHE ? Cache.INSTANCE.get(type) : find(type);
  }

  static Field[] find(Class<?> own) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> type = own;
        type != null && holdsState(type.getName());
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        boolean isConstant = field.getType().isPrimitive() && Modifier.isFinal(modifiers);
        if (!Modifier.isStatic(modifiers) && !isConstant) {
          field.setAccessible(true);
          fields.add(field);
        }
      }
    }
    return fields.toArray(new Field[0]);
  }

  /**
   * Whether the fields of a class count as state. In the JDK only java.util, java.util.concurrent
   * and the string builders do, as the rest is immutable or outside the process. The checker's own
   * classes never do.
   */
  private static boolean holdsState(String type) {
    if (type.startsWith("java.util.")) {
      return type.startsWith("java.util.concurrent.") || type.lastIndexOf('.') == 9;
    } else if (type.startsWith("java.")) {
      return type.endsWith("StringBuilder") || type.equals("java.lang.StringBuffer");
    }
    return !type.startsWith("lamport.checker.guard.")
        && !(type.startsWith("lamport.semantics.")
            && type.lastIndexOf('.') == "lamport.semantics".length())
        && !type.startsWith("lamport.problems.")
        && !type.startsWith("jdk.")
        && !type.startsWith("sun.");
  }
}
