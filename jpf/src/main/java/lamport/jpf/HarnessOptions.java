package lamport.jpf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A harness's arguments: the class of the processes, then any of these as {@code name=value}.
 *
 * <ul>
 *   <li>The settings of a {@link Scope}, such as {@code processes=3}.
 *   <li>{@code problem=}: the class of a {@link Problem}, if it is not mutual exclusion.
 *   <li>{@code properties=I+II}: what to keep notes for. All by default. JPF splits at commas.
 *   <li>{@code watch=II}: which violations stop the search. By default those of the properties, and
 *       exceptions.
 *   <li>{@code must-end=true}: it is an error if a bound cuts a fair step while a process waits.
 *   <li>{@code narrate=false}: print notes for the driver in place of the steps.
 * </ul>
 */
final class HarnessOptions {
  final String className;
  final Problem problem;
  final List<Requirement> requirements;
  final List<Requirement> watched;
  final boolean mustEnd;
  final boolean narrates;
  final Scope scope;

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
    className = args[0];
    String kind = given.remove("problem");
    problem =
        kind == null
            ? new Mutex()
            : Class.forName(kind).asSubclass(Problem.class).getConstructor().newInstance();
    String names = given.remove("properties");
    requirements = names == null ? problem.requirements : named(names, problem);
    String watch = given.remove("watch");
    watched = watch == null ? new ArrayList<>(requirements) : named(watch, problem);
    if (watch == null) {
      watched.add(Requirement.NO_EXCEPTION);
    }
    mustEnd = Boolean.parseBoolean(given.remove("must-end"));
    narrates = !"false".equals(given.remove("narrate"));
    Scope set = problem.smallest();
    for (Map.Entry<String, String> setting : given.entrySet()) {
      set = set.with(setting.getKey(), setting.getValue());
    }
    scope = set;
  }

  /** The place where JPF branches. Returns null where the run ends. */
  @Nullable Step choose(List<Step> enabled, Random chooser) {
    // JPF matches states only at a real choice. Padding gives every state one, final states too,
    // so that JPF's count of data choices is the count of states.
    int choice = chooser.nextInt(Math.max(2, enabled.size()));
    if (choice >= enabled.size()) {
      return null;
    }
    if (!narrates) {
      System.out.println(ProtocolHarness.CHOSE + choice);
    }
    return enabled.get(choice);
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
