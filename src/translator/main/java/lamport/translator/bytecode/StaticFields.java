package lamport.translator.bytecode;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Expr;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Guarded;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Untranslatable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Static fields are constants: their class's initializer runs once, and nothing else sets them. */
public record StaticFields(Machine machine) {
  private static final String INITIALIZER = "<clinit>";

  public Symbolic get(FieldInsnNode field) {
    String owner = machine.classes.ownerOfField(field.owner, field.name);
    if (ClassRepository.isFromJdk(owner)) {
      Symbolic modelled = machine.library.staticField(machine, field);
      if (modelled != null) {
        return modelled;
      } else if (!machine.library.isPlainJava(owner)) {
        throw machine.calls().unknown(owner, field.name);
      }
    }
    return initialize(owner).getOrDefault(field.name, machine.objects().defaultOf(field.desc));
  }

  void put(FieldInsnNode field, Symbolic value) {
    MethodCode running = machine.callStack.getFirst();
    String owner = machine.classes.ownerOfField(field.owner, field.name);
    if (!running.method().name.equals(INITIALIZER)
        || !running.owner().name.equals(owner)
        || !machine.heap.guard.isTrue()) {
      throw machine.heap.refusal(
          "the static field "
              + field.name
              + " is changed, and all processes share it. Make it an instance field.");
    }
    initialize(owner).put(field.name, value);
  }

  /** Runs a class's initializer unless it has started, and returns the class's static fields. */
  Map<String, Symbolic> initialize(String className) {
    Map<String, Symbolic> known = machine.statics.get(className);
    if (known != null) {
      return known;
    }
    Map<String, Symbolic> fields = new LinkedHashMap<>();
    machine.statics.put(className, fields);
    ClassNode node = machine.classes.node(className);
    for (ClassNode parent : machine.classes.supertypes(className)) {
      // The JVM leaves out an interface that has no code for its instances.
      boolean hasCode =
          parent.methods.stream()
              .anyMatch(
                  method -> (method.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC)) == 0);
      if (hasCode && !ClassRepository.isFromJdk(parent.name)) {
        initialize(parent.name);
      }
    }
    for (MethodNode method : node.methods) {
      if (method.name.equals(INITIALIZER)) {
        run(new MethodCode(node, method));
      }
    }
    fields.forEach((name, value) -> makePermanent(value, name));
    return fields;
  }

  private void run(MethodCode initializer) {
    Expr earlierObjects = machine.earlierObjects;
    machine.earlierObjects = null;
    try (Speculation trial = new Speculation(machine)) {
      machine.heap.guard = machine.table.of(1);
      machine.calls().run(initializer, List.of());
      if (!trial.effects.sideConditions.isEmpty()) {
        SideCondition first = trial.effects.sideConditions.get(0);
        throw new Untranslatable(
            first.line(), "a static initializer " + first.text() + ". Keep only constants there.");
      } else if (trial.firstChange() != null) {
        throw machine.heap.refusal(
            "a static initializer changes an object of another class. Keep only constants there.");
      }
    } catch (Untranslatable e) {
      machine.statics.remove(initializer.owner().name);
      throw e;
    } finally {
      machine.earlierObjects = earlierObjects;
    }
  }

  private static void makePermanent(Symbolic value, String label) {
    if (value instanceof Reference reference) {
      for (Guarded one : reference.cases().values()) {
        if (one.referent() instanceof HeapObject object && !object.isPermanent) {
          object.isPermanent = true;
          object.isFrozen = true;
          object.label = object.label.isEmpty() ? label : object.label;
          object.slots.remove(Referent.IDENTITY);
          object.slots.forEach((name, slot) -> makePermanent(slot.value, label + "." + name));
        }
      }
    }
  }
}
