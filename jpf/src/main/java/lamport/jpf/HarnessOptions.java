package lamport.jpf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Problem;
import lamport.semantics.Protocol;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.World;

/**
 * A harness's arguments: the class of the processes, then any of these as {@code name=value}.
 *
 * <ul>
 *   <li>The settings of a {@link Scope}, such as {@code processes=3}.
 *   <li>{@code problem=}: the class of a {@link Problem}, if it is not mutual exclusion.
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
    problem =
        kind == null
            ? new Mutex()
            : Class.forName(kind).asSubclass(Problem.class).getConstructor().newInstance();
    String names = given.remove("properties");
    requirements = names == null ? problem.requirements : named(names, problem);
    protocol = new ReflectiveProtocol(problem, Class.forName(args[0]));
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

  private static List<Requirement> named(String names, Problem problem) {
    List<Requirement> named = new ArrayList<>();
    for (String name : names.split("\\+", -1)) {
      if (!name.isEmpty()) {
        named.add(Requirement.named(name, problem.requirements));
      }
    }
    return named;
  }
}
