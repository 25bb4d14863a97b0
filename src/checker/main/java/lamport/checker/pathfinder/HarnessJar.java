package lamport.checker.pathfinder;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import lamport.checker.load.Subject;
import lamport.jpf.ProtocolHarness;
import lamport.model.MutexProcess;
import lamport.semantics.Bound;
import lamport.semantics.Eventuality;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StatePredicate;
import lamport.semantics.World;
import lamport.specs.MessageBound;
import lamport.specs.OvertakingBound;
import lamport.specs.Property;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** The program that JPF interprets: the harnesses, all that they need, and a protocol's classes. */
final class HarnessJar {
  static final String NAME = "harness.jar";

  /**
   * The tool's own classes. The Checker Framework's annotations are included, because JPF loads the
   * class of every annotation that it meets.
   */
  private static final Map<String, byte[]> OF_THE_TOOL =
      rewritten(
          Jars.ofTool(
                  List.of(
                      "lamport/model",
                      "lamport/semantics",
                      "lamport/specs",
                      "lamport/problems",
                      "lamport/jpf",
                      "org/checkerframework"),
                  MutexProcess.class,
                  World.class,
                  Property.class,
                  ProtocolHarness.class,
                  Nullable.class)
              .values());

  private HarnessJar() {}

  /**
   * Builds the jar. The rewritten JDK classes are added only for a user's protocol. A built-in does
   * not need them, and without them its jar also runs on JDK 11.
   */
  static byte[] of(Subject subject) {
    Map<String, byte[]> files = rewritten(subject.classes().values());
    if (!files.isEmpty()) {
      files.putAll(JdkClasses.REWRITTEN);
    }
    files.putAll(OF_THE_TOOL);
    return Jars.write(files);
  }

  private static Map<String, byte[]> rewritten(Collection<byte[]> classes) {
    Map<String, byte[]> files = new TreeMap<>();
    for (byte[] code : classes) {
      ClassNode type = Rewriting.parse(code);
      GapChecks.addTo(type);
      files.putAll(Rewriting.of(type));
    }
    return files;
  }

  /**
   * Returns the arguments that tell a harness what to check. Most settings are left out if they
   * have their default values.
   */
  static List<String> arguments(Subject subject, Scope scope, List<Requirement> requirements) {
    List<String> arguments = new ArrayList<>(List.of(subject.protocol().type.getName()));
    Map<String, String> assumed = new HashMap<>(Scope.smallest().settings());
    assumed.keySet().removeAll(List.of(Bound.PROCESSES.label, Bound.ROUNDS.label));
    for (Map.Entry<String, String> setting : scope.settings().entrySet()) {
      if (!setting.getValue().equals(assumed.get(setting.getKey()))) {
        arguments.add(setting.getKey() + "=" + setting.getValue());
      }
    }
    for (Requirement requirement : requirements) {
      if (requirement instanceof MessageBound bound) {
        arguments.add(bound + "=" + bound.perRequest(scope.processes()));
      } else if (requirement instanceof OvertakingBound bound) {
        arguments.add(bound + "=" + bound.most(scope.processes()));
      }
    }
    Map<String, String> predicates = new TreeMap<>();
    for (Requirement one : requirements) {
      if (one instanceof StatePredicate predicate) {
        predicates.merge(
            one.isGoal() ? "reachable" : "invariants", nameOf(predicate), HarnessJar::joined);
      } else if (one instanceof Eventuality eventuality) {
        StatePredicate trigger = eventuality.trigger;
        String methods =
            nameOf(eventuality.target) + (trigger == null ? "" : "/" + nameOf(trigger));
        predicates.merge("eventually", methods, HarnessJar::joined);
      }
    }
    predicates.forEach((option, methods) -> arguments.add(option + "=" + methods));
    if (subject.problem().readsTime) {
      arguments.add("reads-time=true");
    }
    arguments.add(
        requirements.stream()
            .map(Requirement::toString)
            .collect(Collectors.joining("+", "properties=", "")));
    arguments.add("problem=" + subject.problem().getClass().getName());
    return arguments;
  }

  private static String nameOf(StatePredicate predicate) {
    return predicate.method.getDeclaringClass().getName() + "." + predicate.name;
  }

  private static String joined(String some, String more) {
    return some + "+" + more;
  }
}
