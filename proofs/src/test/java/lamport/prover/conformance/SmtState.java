package lamport.prover.conformance;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lamport.model.LamportMutex;
import lamport.model.Message;
import lamport.model.MutexRules;
import lamport.problems.mutex.ApplicationMessage;
import lamport.semantics.MessageInTransit;
import lamport.semantics.World;

/**
 * A state of the Java in the words of state.smt2. Each map goes from arguments, such as {@code [P0,
 * P1]}, to a value. Channels list only their messages.
 */
record SmtState(Map<String, Map<List<String>, String>> functions) {
  /** How a function of state.smt2 is declared, and its value wherever a snapshot lists none. */
  private record Signature(String name, String parameters, String sort, String otherwise) {}

  private static final List<String> PARAMETERS = List.of("p", "q", "t");
  private static final List<Signature> SIGNATURES =
      List.of(
          new Signature("phase", "(p Process)", "Phase", "Idle"),
          new Signature("clock", "(p Process)", "Int", "0"),
          new Signature("queue", "(p Process) (q Process)", "Int", "(- 1)"),
          new Signature("heard", "(p Process) (q Process)", "Bool", "false"),
          new Signature("channel", "(p Process) (q Process) (t Int)", "Message", "Nothing"));

  static SmtState of(World world) {
    SmtState snapshot = new SmtState(new LinkedHashMap<>());
    SIGNATURES.forEach(each -> snapshot.functions.put(each.name, new LinkedHashMap<>()));
    for (int p = 0; p < world.processes(); p++) {
      snapshot.readProcess(world, p);
      for (int q = 0; q < world.processes(); q++) {
        snapshot.readChannel(world, p, q);
      }
    }
    return snapshot;
  }

  static List<String> functionNames() {
    return SIGNATURES.stream().map(Signature::name).toList();
  }

  static long stampOf(MessageInTransit sent) {
    return sent.content instanceof Message message
        ? message.stamp
        : ((ApplicationMessage) sent.content).stamp;
  }

  static String number(long value) {
    return value < 0 ? "(- " + -value + ")" : Long.toString(value);
  }

  /** Definitions that take the place of the declarations in state.smt2. */
  String definitions() {
    StringBuilder text = new StringBuilder();
    for (Signature each : SIGNATURES) {
      text.append(
          "(define-fun %s (%s) %s %s)\n"
              .formatted(each.name, each.parameters, each.sort, table(each)));
    }
    return text.toString();
  }

  /** That the state after the step is this one, at the constants p, q and t. */
  String isNextState() {
    StringBuilder text = new StringBuilder("(and");
    for (Signature each : SIGNATURES) {
      String arguments = each.parameters.replaceAll("\\((\\w) \\w+\\)", "$1");
      text.append(" (= (%s.next %s) %s)".formatted(each.name, arguments, table(each)));
    }
    return text + ")";
  }

  private String table(Signature signature) {
    String table = signature.otherwise;
    for (Map.Entry<List<String>, String> entry : functions.get(signature.name).entrySet()) {
      if (!entry.getValue().equals(signature.otherwise)) {
        List<String> tests = new ArrayList<>();
        for (String argument : entry.getKey()) {
          tests.add("(= " + PARAMETERS.get(tests.size()) + " " + argument + ")");
        }
        table =
            "(ite (and " + String.join(" ", tests) + ") " + entry.getValue() + " " + table + ")";
      }
    }
    return table;
  }

  private void readProcess(World world, int p) {
    MutexRules rules = (MutexRules) read(LamportMutex.class, "rules", world.process(p));
    long[] queue = (long[]) read(MutexRules.class, "queue", rules);
    boolean[] heard = (boolean[]) read(MutexRules.class, "heard", rules);
    put("phase", capitalised(world.phase(p)), "P" + p);
    put("clock", number(rules.clock().time()), "P" + p);
    for (int q = 0; q < queue.length; q++) {
      put("queue", number(queue[q]), "P" + p, "P" + q);
      put("heard", Boolean.toString(heard[q]), "P" + p, "P" + q);
    }
  }

  private void readChannel(World world, int from, int to) {
    long previous = Long.MIN_VALUE;
    for (MessageInTransit sent : world.channels().between(from, to)) {
      long stamp = stampOf(sent);
      if (stamp <= previous) {
        throw new Deviation("stamps do not rise along the channel from P" + from + " to P" + to);
      }
      previous = stamp;
      String kind = sent.content instanceof Message message ? capitalised(message.kind) : "App";
      put("channel", kind, "P" + from, "P" + to, number(stamp));
    }
  }

  private void put(String function, String value, String... arguments) {
    functions.get(function).put(List.of(arguments), value);
  }

  private static String capitalised(Enum<?> constant) {
    return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
  }

  private static Object read(Class<?> owner, String name, Object instance) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(instance);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(owner + " has lost its field " + name, e);
    }
  }
}
