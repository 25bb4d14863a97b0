package lamport.translator.library;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lamport.translator.bytecode.Arithmetic;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.ObjectAccess;
import lamport.translator.bytecode.StaticFields;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The methods of objects, enums, records and boxes whose own bytecode cannot run here. */
record LanguageModel(Machine machine) {
  static final String EQUALS = "equals(Ljava/lang/Object;)Z";

  private static final String ORDINAL = "#ordinal";

  @Nullable Symbolic call(ModelledCall call) {
    Referent receiver = call.receiver();
    MethodCode code = machine.classes.resolve(call.owner(), call.name(), call.descriptor());
    String declarer = code == null ? call.owner() : code.owner().name;
    if (declarer.equals("java/lang/Enum") && call.signature().matches("(name|toString)/0")) {
      return machine.reference(Constant.of(((HeapObject) receiver).label));
    } else if (declarer.matches("java/lang/(Integer|Long)")
        && call.signature().matches("toString/.|(parse\\w+|valueOf)/1")
        && !call.descriptor().matches("\\([IJ]\\)Ljava/lang/(Integer|Long);")) {
      return convert(call);
    } else if (call.name().equals("toString")
        && !receiver.equals(Referent.NULL)
        && !declarer.contains("Optional")) {
      if (declarer.equals("java/lang/Object")) {
        machine.calls().on(machine.reference(receiver), "hashCode()I");
      }
      return new TextModel(machine).unknownText();
    } else if (call.name().equals("<init>")
        && machine.classes.isSubtype(declarer, "java/lang/Throwable")) {
      return Symbolic.NONE;
    } else if (ObjectType.of(declarer).isBox() && call.name().equals("valueOf")) {
      return call.descriptor().charAt(1) == 'L'
          ? null
          : machine.objects().box(declarer, call.argument(0));
    }
    Arithmetic arithmetic = new Arithmetic(machine, call.descriptor().startsWith("(J"));
    return switch (declarer.replace("java/lang/", "") + "." + call.signature()) {
      case "Object.hashCode/0", "Enum.hashCode/0", "java/util/Objects.hash/1" ->
          hashCodeOfAnything();
      case "Object.getClass/0" ->
          receiver.type().isFromJdk()
              ? null
              : machine.reference(Constant.ofClass(receiver.type().name()));
      case "Class.desiredAssertionStatus/0" -> machine.scalar(1);
      case "Class.getName/0", "Class.getSimpleName/0" -> new TextModel(machine).unknownText();
      case "System.currentTimeMillis/0", "System.nanoTime/0" ->
          machine.opaque("the protocol depends on the time of day. Use a logical clock.");
      case "Enum.<init>/2" -> {
        HeapObject constant = machine.objects().changeable(receiver);
        machine.heap.addField(constant, ORDINAL, call.argument(1));
        constant.label = String.valueOf(TextModel.literal(call.argument(0)));
        yield Symbolic.NONE;
      }
      case "Enum.ordinal/0" -> machine.objects().get(receiver, ORDINAL);
      case "Enum.valueOf/2" ->
          machine.dereference(call.argument(0), type -> constantNamed(type, call.argument(1)));
      case "Enum.equals/1" ->
          new Scalar(machine.objects().isSame(machine.reference(receiver), call.argument(0)));
      case "Enum.compareTo/1" ->
          arithmetic.minus(
              machine.objects().get(receiver, ORDINAL),
              machine.objects().get(call.argument(0), ORDINAL));
      case "Math.addExact/2" -> arithmetic.plus(exact(call.argument(0)), exact(call.argument(1)));
      case "Math.subtractExact/2" ->
          arithmetic.minus(exact(call.argument(0)), exact(call.argument(1)));
      case "Math.incrementExact/1" -> arithmetic.plus(exact(call.argument(0)), machine.scalar(1));
      case "Math.toIntExact/1" -> exact(call.argument(0));
      default -> null;
    };
  }

  /** Between a number and its text. */
  private @Nullable Symbolic convert(ModelledCall call) {
    TemplateModel templates = new TemplateModel(machine);
    return switch (call.signature()) {
      case "toString/0" ->
          templates.of(machine.objects().unbox(machine.reference(call.receiver())));
      case "toString/1" -> templates.of(call.argument(0));
      case "parseLong/1" -> templates.parse(call.argument(0));
      case "parseInt/1" -> exact(templates.parse(call.argument(0)));
      case "valueOf/1" ->
          machine.objects().box(call.owner(), exact(templates.parse(call.argument(0))));
      default -> null;
    };
  }

  private Symbolic constantNamed(Referent type, Symbolic name) {
    String className = ((Constant) type).content().toString();
    return machine.dereference(
        name,
        one -> {
          String text = TextModel.literal(one);
          if (text == null) {
            throw new TextModel(machine).dependsOnText().refusal();
          }
          boolean exists =
              machine.classes.node(className).fields.stream()
                  .anyMatch(
                      field -> field.name.equals(text) && (field.access & Opcodes.ACC_ENUM) != 0);
          machine.throwIf(machine.table.truth(!exists), "IllegalArgumentException");
          return exists
              ? new StaticFields(machine)
                  .get(new FieldInsnNode(Opcodes.GETSTATIC, className, text, "L" + className + ";"))
              : Symbolic.NONE;
        });
  }

  /** The methods that the compiler writes for a record. */
  Symbolic recordMethod(InvokeDynamicInsnNode site, List<Symbolic> arguments) {
    if (site.name.equals("hashCode")) {
      return hashCodeOfAnything();
    }
    List<Handle> fields = Stream.of(site.bsmArgs).skip(2).map(field -> (Handle) field).toList();
    ObjectAccess objects = machine.objects();
    if (site.name.equals("toString")) {
      TextModel text = new TextModel(machine);
      fields.forEach(
          field -> text.print(field.getDesc(), objects.get(arguments.get(0), field.getName())));
      return text.unknownText();
    }
    Expr isEqual = objects.isInstance(arguments.get(1), ((Type) site.bsmArgs[0]).getInternalName());
    for (Handle field : fields) {
      Supplier<Symbolic> compare =
          () -> {
            Symbolic mine = objects.get(arguments.get(0), field.getName());
            Symbolic theirs = objects.get(arguments.get(1), field.getName());
            return field.getDesc().length() == 1
                ? new Scalar(
                    new Arithmetic(machine, field.getDesc().equals("J"))
                        .equal(machine.number(mine), machine.number(theirs)))
                : areEqual(mine, theirs);
          };
      isEqual = isEqual.and(machine.isTrue(machine.when(isEqual, compare)));
    }
    return new Scalar(isEqual);
  }

  /** A switch on patterns: the number of the first case that fits, from a given one on. */
  @Nullable Symbolic typeSwitch(InvokeDynamicInsnNode site, List<Symbolic> arguments) {
    ExprTable table = machine.table;
    Expr found = table.of(site.bsmArgs.length);
    for (int at = site.bsmArgs.length - 1; at >= 0; at--) {
      if (!(site.bsmArgs[at] instanceof Type type) || type.getSort() != Type.OBJECT) {
        return null;
      }
      Expr isSkipped = table.of(at).lessThan(machine.number(arguments.get(1)));
      Expr fits = machine.objects().isInstance(arguments.get(0), type.getInternalName());
      found = fits.and(isSkipped.not()).choose(table.of(at), found);
    }
    return new Scalar(machine.isNull(arguments.get(0)).choose(table.of(-1), found));
  }

  /** As {@code Objects.equals}, whose own test of identity would be refused for boxes. */
  Symbolic areEqual(Symbolic one, Symbolic other) {
    return machine.either(
        machine.isNull(one),
        () -> new Scalar(machine.isNull(other)),
        () -> {
          // The JDK skips equals for one and the same object, which must so make no difference.
          Symbolic isReflexive =
              machine.query("equals", () -> machine.calls().on(one, EQUALS, one));
          machine.exclude(machine.isTrue(isReflexive).not(), Uncovered.IRREFLEXIVE_EQUALS);
          return machine.query("equals", () -> machine.calls().on(one, EQUALS, other));
        });
  }

  /** A method such as {@code addExact} throws on overflow, which only a huge number could cause. */
  private Symbolic exact(Symbolic value) {
    machine.exclude(
        new Arithmetic(machine, true).isHuge(machine.number(value)), Uncovered.HUGE_SUM);
    return value;
  }

  private Symbolic hashCodeOfAnything() {
    return machine.opaque("the protocol depends on a hash code. Compare the fields themselves.");
  }
}
