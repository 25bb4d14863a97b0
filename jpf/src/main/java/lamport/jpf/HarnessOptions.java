package lamport.jpf;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.model.GlobalState;
import lamport.problems.ProblemKind;
import lamport.semantics.Contracts;
import lamport.semantics.Eventuality;
import lamport.semantics.Problem;
import lamport.semantics.Protocol;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StatePredicate;
import lamport.semantics.World;
import lamport.specs.MessageBound;
import lamport.specs.OvertakingBound;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A harness's arguments: the class of the processes, then any of these as {@code name=value}.
 *
 * <ul>
 *   <li>The settings of a {@link Scope}, such as {@code processes=3}.
 *   <li>{@code problem=}: the class of a {@link Problem}; by default that of the interface.
 *   <li>{@code messages=4}: a bound on the messages per request; {@code overtaking=2} is alike.
 *   <li>{@code reads-time=true}: the class reads the time of day.
 *   <li>{@code eventually=Spec.d/Spec.e}: the first method must become true after the second is.
 *   <li>{@code invariants=Spec.a+Spec.b}, {@code reachable=Spec.c}: a user's predicates.
 *   <li>{@code properties=I+II}: what to check. All by default. JPF splits at commas.
 *   <li>{@code must-end=true}: it is an error if a bound cuts a fair step while a process waits.
 * </ul>
 */
final class HarnessOptions {
  final Problem problem;
  final List<Requirement> requirements;
  final boolean mustEnd;
  final Scope scope;
  private final Protocol protocol;

  HarnessOptions(String... args) throws ReflectiveOperationException {
    if (args.length == 0) {
      throw new IllegalArgumentException("name what to check in target.args");
    }
    Map<String, String> given = new LinkedHashMap<>();
    for (int i = 1; i < args.length; i++) {
      int equals = args[i].indexOf('=');
      if (equals < 0) {
        throw new IllegalArgumentException("expected name=value, not '" + args[i] + "'");
      }
      given.put(args[i].substring(0, equals), args[i].substring(equals + 1));
    }
    String kind = given.remove("problem");
    Class<?> type = Class.forName(args[0]);
    boolean readsTime = Boolean.parseBoolean(given.remove("reads-time"));
    problem = problemOf(readsTime ? null : kind, type, readsTime);
    List<Requirement> known = new ArrayList<>(problem.requirements);
    for (String name : listed(given.remove("invariants"))) {
      known.add(new StatePredicate(predicate(name), false, problem, name, true));
    }
    for (String name : listed(given.remove("reachable"))) {
      known.add(new StatePredicate(predicate(name), true, problem, name, true));
    }
    for (String name : listed(given.remove("eventually"))) {
      String[] methods = name.split("/", -1);
      Method after = methods.length > 1 ? predicate(methods[1]) : null;
      known.add(new Eventuality(predicate(methods[0]), after, problem, name, true));
    }
    String overtaking = given.remove(OvertakingBound.NAME);
    if (overtaking != null) {
      int most = Integer.parseInt(overtaking);
      known.add(new OvertakingBound(processes -> most, overtaking));
    }
    String bound = given.remove(MessageBound.NAME);
    if (bound != null) {
      double perRequest = Double.parseDouble(bound);
      known.add(new MessageBound(processes -> perRequest, bound));
    }
    String names = given.remove("properties");
    requirements = names == null ? known : named(names, known);
    protocol = new ReflectiveProtocol(problem, type, requirements.contains(Contracts.INSTANCE));
    mustEnd = Boolean.parseBoolean(given.remove("must-end"));
    Scope set = Scope.smallest();
    for (Map.Entry<String, String> setting : given.entrySet()) {
      set = set.with(setting.getKey(), setting.getValue());
    }
    scope = set;
  }

  World newWorld() {
    return new World(protocol, scope, requirements);
  }

  private static Problem problemOf(@Nullable String className, Class<?> type, boolean readsTime)
      throws ReflectiveOperationException {
    if (className == null) {
      return Objects.requireNonNullElse(ProblemKind.of(type), ProblemKind.MUTEX)
          .problemFor(type, readsTime);
    }
    Class<? extends Problem> problem = Class.forName(className).asSubclass(Problem.class);
    for (Constructor<?> constructor : problem.getConstructors()) {
      if (constructor.getParameterTypes().length == 1) {
        return problem.getConstructor(Class.class).newInstance(type);
      }
    }
    return problem.getConstructor().newInstance();
  }

  private static String[] listed(@Nullable String names) {
    return names == null ? new String[0] : names.split("\\+", -1);
  }

  private static Method predicate(String name) throws ReflectiveOperationException {
    int dot = name.lastIndexOf('.');
    return Class.forName(name.substring(0, dot))
        .getDeclaredMethod(name.substring(dot + 1), GlobalState.class);
  }

  private static List<Requirement> named(String names, List<Requirement> known) {
    List<Requirement> named = new ArrayList<>();
    for (String name : names.split("\\+", -1)) {
      if (name.equals(Contracts.INSTANCE.name)) {
        named.add(Contracts.INSTANCE);
      } else if (!name.isEmpty()) {
        named.add(Requirement.named(name, known));
      }
    }
    return named;
  }
}
