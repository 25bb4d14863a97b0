package lamport.problems.general;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import lamport.model.LocalAction;
import lamport.model.Network;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Refusal;
import lamport.semantics.Rethrow;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Turns the methods with {@link LocalAction} into actions. It uses only the reflection that JPF
 * supports.
 */
final class LocalActions {
  /** The embedded engine takes 24 actions, and the checker's own need the rest. */
  static final int MOST = 12;

  /** A run file could not tell an action of such a name from the checker's own. */
  private static final List<String> RESERVED =
      List.of("starts", "receives", "loses", "misses", "crashes", "restarts", "phones");

  private LocalActions() {}

  /** Returns them in the order of their names, since reflection lists methods in no fixed order. */
  static List<Action> of(Class<?> type) {
    Map<String, Method> byName = new TreeMap<>();
    for (Method method : methodsOf(type)) {
      if (method.isAnnotationPresent(LocalAction.class) && !method.isBridge()) {
        requireWellFormed(method);
        Method first = byName.putIfAbsent(method.getName().toLowerCase(Locale.ROOT), method);
        if (first != null
            && (!first.getName().equals(method.getName())
                || Modifier.isPrivate(method.getModifiers()))) {
          throw slip(
              method,
              "a run could not tell it from "
                  + first.getDeclaringClass().getSimpleName()
                  + "."
                  + first.getName()
                  + "; rename one");
        }
      }
    }
    if (byName.size() > MOST) {
      throw new Refusal(
          type.getSimpleName()
              + " has "
              + byName.size()
              + " methods with @LocalAction, and the most is "
              + MOST
              + ".");
    }
    List<Action> actions = new ArrayList<>();
    for (Method method : byName.values()) {
      actions.add(actionOf(type, method));
    }
    return actions;
  }

  private static Action actionOf(Class<?> type, Method method) {
    method.setAccessible(true);
    Action.Builder<Object> action =
        Action.<Object>of(NetworkEffect.LOCAL, method.getName())
            .startsRound()
            .runs((process, network) -> invoke(method, process, network));
    String when = Objects.requireNonNull(method.getAnnotation(LocalAction.class)).when();
    if (!when.isEmpty()) {
      Method question = questionOf(type, method, when);
      action.when(when, process -> Boolean.TRUE.equals(invoke(question, process)));
    }
    return action.build();
  }

  private static void requireWellFormed(Method method) {
    Class<?>[] parameters = method.getParameterTypes();
    if (Modifier.isStatic(method.getModifiers())
        || parameters.length != 1
        || parameters[0] != Network.class) {
      throw slip(
          method,
          "declare it as `void "
              + method.getName()
              + "(Network<Msg> network)`, with your own class for Msg");
    } else if (RESERVED.contains(method.getName().toLowerCase(Locale.ROOT))) {
      throw slip(method, "the checker has a step of that name; rename the method");
    }
  }

  private static Method questionOf(Class<?> type, Method action, String name) {
    for (Method method : methodsOf(type)) {
      if (method.getName().equals(name)
          && method.getParameterTypes().length == 0
          && method.getReturnType() == boolean.class) {
        method.setAccessible(true);
        return method;
      }
    }
    throw slip(action, "when = \"" + name + "\" needs a method `boolean " + name + "()`");
  }

  /** A subclass's methods come before those that it inherits. */
  private static List<Method> methodsOf(@Nullable Class<?> type) {
    List<Method> methods = new ArrayList<>();
    if (type != null && !type.getName().startsWith("java.")) {
      Collections.addAll(methods, type.getDeclaredMethods());
      methods.addAll(methodsOf(type.getSuperclass()));
      for (Class<?> implemented : type.getInterfaces()) {
        methods.addAll(methodsOf(implemented));
      }
    }
    return methods;
  }

  private static @Nullable Object invoke(Method method, Object process, Object... arguments) {
    try {
      return method.invoke(process, arguments);
    } catch (InvocationTargetException e) {
      throw Rethrow.unchanged(e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Refusal slip(Method method, String wayOut) {
    return new Refusal(
        "the @LocalAction "
            + method.getDeclaringClass().getSimpleName()
            + "."
            + method.getName()
            + ": "
            + wayOut
            + ".");
  }
}
