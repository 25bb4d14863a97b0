package lamport.translator.library;

import java.util.ArrayList;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Type;

/**
 * Strings, printing and logging. A literal keeps its text. Most other text is unknown, but the
 * {@code toString} methods that make it still run, since they might throw.
 */
record TextModel(Machine machine) {
  static final String STRING = "java/lang/String";

  static boolean covers(String className) {
    return className.matches(
        "java/lang/String(Builder|Buffer)?|java/io/PrintStream"
            + "|java/util/logging/(Logger|Level|ConsoleHandler)");
  }

  static boolean isBuilder(String className) {
    return className.startsWith(STRING + "B");
  }

  /** The text of a value that is always the same literal, or null. */
  static @Nullable String literal(Symbolic value) {
    return value instanceof Reference reference && reference.cases().size() == 1
        ? literal(reference.cases().values().iterator().next().referent())
        : null;
  }

  static @Nullable String literal(Referent referent) {
    return referent instanceof Constant constant
            && constant.type().name().equals(STRING)
            && constant.content() instanceof String text
        ? text
        : null;
  }

  Symbolic unknownText() {
    return machine.reference(Constant.unknown(STRING));
  }

  @Nullable Symbolic call(ModelledCall call) {
    String text = literal(call.receiver());
    if (isBuilder(call.owner())) {
      return new TemplateModel(machine).callOnBuilder(call);
    }
    Symbolic piece = call.owner().equals(STRING) ? new TemplateModel(machine).call(call) : null;
    if (piece != null) {
      return piece;
    } else if (call.owner().equals(STRING)
        && call.name().equals("valueOf")
        && !call.descriptor().contains("[")) {
      return print(Type.getArgumentTypes(call.descriptor())[0].getDescriptor(), call.argument(0));
    } else if (call.owner().equals(STRING) && call.name().matches("equals|hashCode")) {
      return text == null
          ? dependsOnText()
          : call.arguments().isEmpty()
              ? machine.scalar(text.hashCode())
              : isEqual(text, call.argument(0));
    } else if (call.owner().contains("logging") && call.name().startsWith("get")) {
      return call.name().matches("get(Logger|Global)")
          ? machine.reference(Constant.unknown(call.owner()))
          : null;
    } else if (call.owner().contains("logging") && call.descriptor().endsWith(")V")) {
      // Whether a logger makes the text depends on its level, so that must have no effect.
      return machine.query(
          "The text of a log message", () -> join(call.descriptor(), call.arguments()));
    } else if (call.name().matches("format|printf")
        && call.descriptor().startsWith("(L" + STRING)) {
      format(call.argument(0), call.argument(1));
    } else if (call.name().equals("formatted")) {
      format(machine.reference(call.receiver()), call.argument(0));
    } else if (call.name().matches("print|println|flush|append|toString")
        && call.arguments().size() < 2
        && !call.descriptor().contains("[")) {
      join(call.descriptor(), call.arguments());
    } else if (!call.signature().equals("<init>/0") || call.owner().equals(STRING)) {
      return null;
    }
    return call.descriptor().endsWith(STRING + ";")
        ? unknownText()
        : machine.reference(call.receiver());
  }

  /** Makes one text of the arguments of a method with this descriptor. */
  Symbolic join(String descriptor, List<Symbolic> arguments) {
    Type[] types = Type.getArgumentTypes(descriptor);
    for (int at = 0; at < types.length; at++) {
      String type = types[at].getDescriptor();
      Symbolic value = arguments.get(at);
      if (type.equals("Ljava/util/function/Supplier;")) {
        machine.calls().on(value, "get()Ljava/lang/Object;");
      } else if (type.equals("[Ljava/lang/Object;")) {
        machine.dereference(value, array -> new ArraysModel(machine).text(array));
      } else {
        print(type, value);
      }
    }
    return unknownText();
  }

  /** The text of a value of the type with this descriptor. */
  Symbolic print(String descriptor, Symbolic value) {
    if (descriptor.length() == 1) {
      return descriptor.matches("[IJ]") ? new TemplateModel(machine).of(value) : unknownText();
    } else if (descriptor.equals("L" + STRING + ";")) {
      return value;
    }
    return machine.forEachCase(
        value,
        one ->
            one.type().name().equals(STRING)
                ? machine.reference(one)
                : one instanceof Constant
                    ? unknownText()
                    : machine.calls().on(machine.reference(one), "toString()Ljava/lang/String;"));
  }

  private Symbolic isEqual(String text, Symbolic other) {
    return machine.forEachCase(
        other,
        one ->
            one.type().name().equals(STRING) && literal(one) == null
                ? machine
                    .calls()
                    .on(
                        machine.reference(one),
                        LanguageModel.EQUALS,
                        machine.reference(Constant.of(text)))
                : new Scalar(machine.table.truth(text.equals(literal(one)))));
  }

  Opaque dependsOnText() {
    return machine.opaque(
        "the protocol depends on a string that was put together. Send a record with a field for each"
            + " part.");
  }

  /**
   * A pattern that does not fit its arguments throws. So it is tried on examples of their classes.
   */
  private void format(Symbolic pattern, Symbolic arguments) {
    String text = literal(pattern);
    if (text == null) {
      throw machine.heap.refusal("a format is not a literal. Pass what varies as an argument.");
    }
    machine.dereference(
        arguments,
        array -> {
          machine.query("The text of an argument", () -> new ArraysModel(machine).text(array));
          return tryFormat(text, machine.arrays().elements(array), List.of());
        });
  }

  private Symbolic tryFormat(String pattern, List<Symbolic> arguments, List<Object> examples) {
    if (examples.size() < arguments.size()) {
      return machine.forEachCase(
          arguments.get(examples.size()),
          one -> {
            List<Object> more = new ArrayList<>(examples);
            more.add(exampleOf(one.type()));
            return tryFormat(pattern, arguments, more);
          });
    }
    try {
      String unused = String.format(Locale.ROOT, pattern, examples.toArray());
    } catch (IllegalFormatException e) {
      machine.throwIf(machine.table.of(1), e.getClass().getSimpleName());
    }
    return Symbolic.NONE;
  }

  private static Object exampleOf(ObjectType type) {
    return switch (type.isBox() ? type.simpleName() : "") {
      case "Integer", "Long", "Short", "Byte" -> 0L;
      case "Double", "Float" -> 0.0;
      case "Character" -> 'a';
      default -> "";
    };
  }
}
