package lamport.checker.heap;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.regex.Pattern;

/**
 * Calls every public method of an object that is not named as a change. The methods are found by
 * reflection, so those of a new JDK are tried too.
 */
final class Reads {
  private static final Pattern CHANGES =
      Pattern.compile(
          "(add|put|set|remove|poll|pop|push|offer|take|clear|insert|append|delete|replace|retain"
              + "|drain|transfer|try|acquire|release|await|wait|notify|signal|countDown|lock|unlock"
              + "|compute|merge|accept|accumulate|increment|decrement|reset|lazySet|getAnd|flip|trim"
              + "|combine|ensure|repeat|compareAnd|weakCompare|attempt).*|.*ThenReset|reverse|(read|write)Lock.*");

  private Reads() {}

  /** Reads the object, and then the views that it gives out. */
  static void all(Object object, int argument) {
    for (Object result : once(object, argument)) {
      if (result instanceof Collection || result instanceof Map) {
        once(result, argument);
      }
    }
    if (object instanceof ReadWriteLock lock) {
      enterAndLeave(lock.readLock());
      enterAndLeave(lock.writeLock());
    } else if (object instanceof Lock lock) {
      enterAndLeave(lock);
    }
  }

  private static void enterAndLeave(Lock lock) {
    if (lock.tryLock()) {
      lock.unlock();
    }
  }

  private static List<Object> once(Object object, int argument) {
    List<Object> results = new ArrayList<>();
    Method[] methods = object.getClass().getMethods();
    Arrays.sort(methods, Comparator.comparing(Method::getName));
    for (Method method : methods) {
      Object[] arguments =
          Arrays.stream(method.getParameterTypes())
              .map(type -> argumentOf(type, object, argument))
              .toArray();
      if (!Modifier.isStatic(method.getModifiers())
          && !CHANGES.matcher(method.getName()).matches()
          && !method.getName().matches("parallel.*|nextProbablePrime|xor|andNot")
          && !Arrays.asList(arguments).contains(null)
          && method.trySetAccessible()) {
        try {
          results.add(method.invoke(object, arguments));
        } catch (InvocationTargetException | IllegalAccessException e) {
          results.add(e); // An index out of bounds, say. That must change nothing either.
        }
      }
    }
    return results;
  }

  private static Object argumentOf(Class<?> type, Object receiver, int number) {
    if (type == int.class || type == Object.class) {
      return number;
    } else if (type == boolean.class) {
      return true;
    }
    return type.isInstance(receiver) ? receiver : null;
  }
}
