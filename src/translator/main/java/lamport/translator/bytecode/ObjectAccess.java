package lamport.translator.bytecode;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Linear;
import lamport.translator.heap.CellObjects;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.ObjectType.StandIn;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.Untranslatable;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;

/** Makes objects, reads and writes their fields, and compares references. */
public record ObjectAccess(Machine machine) {
  /** The field of a box, such as an {@code Integer}. */
  private static final String BOXED = "value";

  private static final Set<String> OPEN_JDK_CLASSES =
      Set.of("java/lang/Object", "java/lang/Record", "java/lang/Enum");

  /** The result of {@code new}, before the constructor runs. */
  public Referent allocate(String className) {
    ClassRepository classes = machine.classes;
    boolean isFromJdk = ClassRepository.isFromJdk(className);
    if (isFromJdk) {
      Referent modelled = machine.library.allocate(machine, className);
      if (modelled != null) {
        return modelled;
      } else if (!machine.library.isPlainJava(className)) {
        throw machine.calls().unknown(className, "<init>");
      }
    } else {
      requirePlainSuperclass(className);
      new StaticFields(machine).initialize(className);
    }
    HeapObject object = machine.heap.newObject(ObjectType.of(className));
    for (FieldNode field : classes.instanceFields(className)) {
      if (object.slots.containsKey(field.name)) {
        throw machine.heap.refusal(
            "a class and its superclass both have a field " + field.name + ". Rename one.");
      }
      machine.heap.addField(object, field.name, defaultOf(field.desc));
    }
    if (!isFromJdk) {
      machine.heap.addField(object, Referent.IDENTITY, newIdentity());
    }
    return object;
  }

  /** A number that no other object of this process has. */
  public Symbolic newIdentity() {
    Expr earlier = machine.earlierObjects;
    return earlier == null
        ? machine.opaque("an object that a loop makes is compared by identity. Compare its fields.")
        : new Scalar(earlier.plus(machine.table.of(++machine.newObjects)));
  }

  Symbolic defaultOf(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case 'L', '[' -> machine.nothing();
      case 'F', 'D' -> fraction();
      default -> machine.scalar(0);
    };
  }

  Opaque fraction() {
    return machine.opaque("the protocol depends on a float or a double. Use a long.");
  }

  public Symbolic get(Symbolic owner, String name) {
    return machine.dereference(owner, one -> get(one, name));
  }

  public Symbolic get(Referent owner, String name) {
    Symbolic value = null;
    if (owner instanceof HeapObject object && object.slots.containsKey(name)) {
      HeapSlot slot = object.slot(name);
      value = object.isFrozen ? slot.value : machine.heap.read(slot);
    } else if (owner instanceof ValueObject object) {
      value =
          CellObjects.isAddress(object)
              ? new CellObjects(machine.heap).get(object, name)
              : object.fields().get(name);
    }
    if (value == null) {
      throw machine.calls().unknown(owner.type().name(), name);
    }
    return value.given(machine.heap.guard);
  }

  public Symbolic put(Referent owner, String name, Symbolic value) {
    if (owner instanceof ValueObject address && CellObjects.isAddress(address)) {
      new CellObjects(machine.heap).put(address, name, value);
    } else {
      machine.heap.write(changeable(owner).slot(name), value);
    }
    return Symbolic.NONE;
  }

  /** Sets a cell of an array or a collection to a copy, or to a {@link #cellObject}. */
  public void store(HeapSlot cells, Expr index, Symbolic value) {
    CellObjects cellObjects = new CellObjects(machine.heap);
    cellObjects.requireNoneIn(cells);
    HeapObject object = cellObject(value);
    machine.heap.writeCell(
        cells, index, object != null ? cellObjects.moveIn(object) : machine.copies.frozen(value));
  }

  /**
   * The object, if a constructor's loop has just made it and its fields may change later. Else
   * null.
   */
  public @Nullable HeapObject cellObject(Symbolic value) {
    return machine.isStarting
            && value instanceof Reference reference
            && reference.cases().size() == 1
            && reference.cases().values().iterator().next().referent() instanceof HeapObject object
            && object.serial >= machine.firstOfTurn
            && !object.isFrozen
            && object.slots.containsKey(Referent.IDENTITY)
            && !object.isPermanent
            && machine.classes.isEverChanged(object.type().name())
        ? object
        : null;
  }

  public HeapObject changeable(Referent owner) {
    if (owner instanceof HeapObject object && !object.isFrozen) {
      return object;
    }
    throw machine.heap.refusal(
        owner instanceof HeapObject object && object.isPermanent
            ? "a static object is changed, and all processes share it. Keep it in an instance field."
            : "an object is changed that came as a message, or that a step has put into an array or a collection. Store a new object, or use one array for each of its fields.");
  }

  public Symbolic box(String className, Symbolic number) {
    return machine.reference(
        new ValueObject(ObjectType.of(className), Map.of(BOXED, number), false));
  }

  public Symbolic unbox(Symbolic box) {
    return get(box, BOXED);
  }

  /** The {@code instanceof} test. */
  public Expr isInstance(Symbolic value, String className) {
    return machine.is(
        value, one -> !one.equals(Referent.NULL) && isInstance(one.type(), className));
  }

  /** Notes the exception of a cast that fails, and returns the condition that it does not. */
  Expr cast(Symbolic value, String className) {
    Expr fits = isInstance(value, className).or(machine.isNull(value));
    machine.throwIf(fits.not(), "ClassCastException");
    return fits;
  }

  private boolean isInstance(ObjectType type, String className) {
    ClassRepository classes = machine.classes;
    String known = type.variant() instanceof StandIn standIn ? standIn.publicType() : type.name();
    if (classes.isSubtype(known, className)) {
      return true;
    } else if (type.variant() instanceof LambdaCode lambda) {
      return lambda.isSerializable() && className.equals("java/io/Serializable");
    } else if (!type.isArray()
        && classes.has(known, Opcodes.ACC_INTERFACE)
        && ClassRepository.isFromJdk(className)
        && !classes.has(className, Opcodes.ACC_FINAL)) {
      String name = ObjectType.of(known).simpleName();
      throw machine.heap.refusal(
          "the protocol depends on the class of a "
              + name
              + " that the library made. Use it as a "
              + name
              + ".");
    }
    return false;
  }

  /** The {@code ==} test on references. */
  public Expr isSame(Symbolic left, Symbolic right) {
    return machine.isTrue(
        machine.forEachCase(
            left, one -> machine.forEachCase(right, other -> new Scalar(isSame(one, other)))));
  }

  private Expr isSame(Referent one, Referent other) {
    ExprTable table = machine.table;
    if (!one.type().name().equals(other.type().name())) {
      return table.of(0);
    } else if (Stream.of(one, other)
        .anyMatch(it -> !it.type().isArray() && !it.type().variant().equals(ObjectType.PLAIN))) {
      throw identityRefusal(one);
    } else if (one.equals(Referent.NULL)
        || one.type().name().equals("java/lang/Class")
        || (one instanceof HeapObject && other instanceof HeapObject)) {
      return table.truth(one.equals(other));
    } else if (Stream.of(one, other)
        .anyMatch(it -> it instanceof HeapObject own && !own.isFrozen)) {
      return table.of(0);
    } else if (!hasIdentity(one) || !hasIdentity(other)) {
      throw identityRefusal(one);
    }
    // Equal identities imply equal fields. Saying so lets an id in a field rule cases out.
    Expr same =
        machine
            .number(get(one, Referent.IDENTITY))
            .equalTo(machine.number(get(other, Referent.IDENTITY)));
    for (FieldNode field : machine.classes.instanceFields(one.type().name())) {
      if (get(one, field.name) instanceof Scalar mine
          && get(other, field.name) instanceof Scalar theirs
          && mine.expr().leaves().stream().allMatch(Linear::isProcess)) {
        same = same.and(mine.expr().equalTo(theirs.expr()));
      }
    }
    return same;
  }

  private Untranslatable identityRefusal(Referent one) {
    return machine.heap.refusal(
        "two objects of the class "
            + one.type().simpleName()
            + " are compared by identity. Use equals, or compare their fields.");
  }

  private static boolean hasIdentity(Referent referent) {
    return referent instanceof HeapObject object
        ? object.slots.containsKey(Referent.IDENTITY)
        : referent instanceof ValueObject value && value.fields().containsKey(Referent.IDENTITY);
  }

  private void requirePlainSuperclass(String className) {
    String base = className;
    while (!ClassRepository.isFromJdk(base)) {
      base = machine.classes.node(base).superName;
    }
    if (!OPEN_JDK_CLASSES.contains(base)
        && !machine.classes.isSubtype(base, "java/lang/Throwable")) {
      throw machine.heap.refusal(
          "a class extends " + ObjectType.of(base).simpleName() + ". Keep one in a field instead.");
    }
  }
}
