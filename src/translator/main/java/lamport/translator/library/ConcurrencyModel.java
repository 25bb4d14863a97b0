package lamport.translator.library;

import java.util.Locale;
import lamport.translator.bytecode.Arithmetic;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.ObjectAccess;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Expr;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Atomic variables and locks. Each step is atomic anyway, so they are plain fields. */
record ConcurrencyModel(Machine machine) {
  private static final String VALUE = "value";

  /** How often a lock is held. */
  private static final String HOLDS = "#holds";

  /** For one half of a read-write lock, the other. */
  private static final String OTHER_HALF = "#other";

  static boolean covers(String className) {
    return className.matches(
        "java/util/concurrent/(atomic/Atomic(Integer|Long|Boolean)"
            + "|locks/Reentrant(Lock|ReadWriteLock(\\$(Read|Write)Lock)?))");
  }

  @Nullable Symbolic call(ModelledCall call) {
    HeapObject object = machine.objects().changeable(call.receiver());
    return call.owner().contains("atomic") ? atomic(object, call) : lock(object, call);
  }

  private @Nullable Symbolic atomic(HeapObject object, ModelledCall call) {
    if (call.name().equals("<init>")) {
      machine.heap.addField(
          object, VALUE, call.arguments().isEmpty() ? machine.scalar(0) : call.argument(0));
      return Symbolic.NONE;
    }
    boolean isLong = call.owner().endsWith("Long");
    String apply = isLong ? "applyAsLong(J)J" : "applyAsInt(I)I";
    Arithmetic arithmetic = new Arithmetic(machine, isLong);
    Symbolic old = machine.objects().get(object, VALUE);
    Symbolic next =
        switch (call.name().replaceAll("^getAnd|AndGet$", "").toLowerCase(Locale.ROOT)) {
          case "get", "tostring" -> old;
          case "set" -> call.argument(0);
          case "increment" -> arithmetic.plus(old, machine.scalar(1));
          case "decrement" -> arithmetic.minus(old, machine.scalar(1));
          case "add" -> arithmetic.plus(old, call.argument(0));
          case "update" -> machine.calls().on(call.argument(0), apply, old);
          case "accumulate" ->
              machine
                  .calls()
                  .on(
                      call.argument(1),
                      apply.replaceFirst("\\((.)", "($1$1"),
                      old,
                      call.argument(0));
          default -> null;
        };
    if (next != null && !next.equals(old)) {
      machine.objects().put(object, VALUE, next);
    }
    return next == null || call.name().equals("toString")
        ? null
        : call.name().startsWith("getAnd") ? old : next;
  }

  private @Nullable Symbolic lock(HeapObject object, ModelledCall call) {
    ObjectAccess objects = machine.objects();
    switch (call.signature()) {
      case "<init>/0", "<init>/1" -> {
        machine.heap.addField(object, HOLDS, machine.scalar(0));
        if (call.owner().endsWith("ReadWriteLock")) {
          HeapObject read = half(object, "Read");
          machine.heap.addField(half(object, "Write"), OTHER_HALF, machine.reference(read));
        }
      }
      case "readLock/0", "writeLock/0" -> {
        return objects.get(object, call.name().startsWith("read") ? "#Read" : "#Write");
      }
      case "lock/0", "unlock/0" -> {
        Expr holds = machine.number(objects.get(object, HOLDS));
        boolean locks = call.name().equals("lock");
        if (!locks) {
          machine.throwIf(holds.equalTo(0), "IllegalMonitorStateException");
        } else if (object.slots.containsKey(OTHER_HALF)) {
          Symbolic reads = objects.get(objects.get(object, OTHER_HALF), HOLDS);
          machine.exclude(machine.isTrue(reads), Uncovered.SELF_DEADLOCK);
        }
        objects.put(object, HOLDS, new Scalar(holds.plus(machine.table.of(locks ? 1 : -1))));
      }
      default -> {
        return null;
      }
    }
    return Symbolic.NONE;
  }

  private HeapObject half(HeapObject whole, String name) {
    HeapObject half =
        machine.heap.newObject(ObjectType.of(whole.type().name() + "$" + name + "Lock"));
    machine.heap.addField(half, HOLDS, machine.scalar(0));
    machine.heap.addField(whole, "#" + name, machine.reference(half));
    return half;
  }
}
