package lamport.translator.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Expr;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.library.ProcessTable.Projection;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A map whose keys are ids. */
record MapModel(ProcessTable table) {
  @Nullable Symbolic call(ModelledCall call) {
    Machine machine = table.machine();
    switch (call.signature()) {
      case "<init>/0", "<init>/1" -> {
        table.initialize(machine.nothing());
        if (call.descriptor().equals("(I)V")) {
          machine.throwIf(
              machine.number(call.argument(0)).lessThan(machine.table.of(0)),
              "IllegalArgumentException");
        }
        return call.descriptor().matches("\\(I?\\)V") ? Symbolic.NONE : null;
      }
      case "get/1" -> {
        return get(idOf(call));
      }
      case "containsKey/1" -> {
        return new Scalar(table.has(idOf(call)));
      }
      case "put/2", "remove/1" -> {
        Expr id = idOf(call);
        Symbolic old = get(id);
        if (call.name().equals("put")) {
          machine.exclude(machine.isNull(call.argument(1)), Uncovered.NULL_ELEMENT);
          table.set(id, call.argument(1));
        } else {
          machine.onlyIf(machine.isNoProcess(id).not(), () -> table.set(id, machine.nothing()));
        }
        return old;
      }
      case "containsValue/1" -> {
        Symbolic values = machine.reference(table.view(Projection.CONTENT, "java/util/Collection"));
        return machine.calls().on(values, "contains(Ljava/lang/Object;)Z", call.argument(0));
      }
      case "keySet/0", "entrySet/0" -> {
        Projection shown =
            call.name().equals("keySet") ? Projection.KEY : Projection.KEY_AND_CONTENT;
        return machine.reference(table.view(shown, "java/util/Set"));
      }
      case "values/0" -> {
        return machine.reference(table.view(Projection.CONTENT, "java/util/Collection"));
      }
      case "forEach/1" -> {
        String accept = "accept(Ljava/lang/Object;Ljava/lang/Object;)V";
        table.forEach(
            p -> machine.calls().on(call.argument(0), accept, table.key(p), table.element(p)));
        return Symbolic.NONE;
      }
      case "replaceAll/1" -> {
        table.forEach(
            p -> {
              Symbolic value = apply(call.argument(0), table.key(p), table.element(p));
              machine.exclude(machine.isNull(value), Uncovered.NULL_ELEMENT);
              table.set(p, value);
            });
        return Symbolic.NONE;
      }
      case "getOrDefault/2", "putIfAbsent/2", "merge/3" -> {
        // Map's own default methods say what these do, in terms of the others.
        MethodCode code = machine.classes.resolve("java/util/Map", call.name(), call.descriptor());
        List<Symbolic> arguments = new ArrayList<>(call.arguments());
        arguments.add(0, table.reference());
        return machine.calls().run(Objects.requireNonNull(code), arguments);
      }
      default -> {
        return table.call(call);
      }
    }
  }

  private Symbolic apply(Symbolic function, Symbolic key, Symbolic value) {
    Machine machine = table.machine();
    String apply = "apply(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;";
    return machine.query("A function", () -> machine.calls().on(function, apply, key, value));
  }

  private Symbolic get(Expr id) {
    Machine machine = table.machine();
    return Symbolic.choose(machine.isNoProcess(id), machine.nothing(), table.members().at(id));
  }

  private Expr idOf(ModelledCall call) {
    Machine machine = table.machine();
    Symbolic key = call.argument(0);
    Expr isNull = machine.isNull(key);
    if (!key.equals(Symbolic.NONE)
        && !machine.objects().isInstance(key, ProcessTable.INTEGER).or(isNull).isTrue()) {
      throw machine.heap.refusal(
          "a map's key is not an id. Use a Map<Integer, ...> with an entry per process.");
    }
    machine.exclude(isNull, Uncovered.NULL_ELEMENT);
    return machine.number(machine.when(isNull.not(), () -> machine.objects().unbox(key)));
  }
}
