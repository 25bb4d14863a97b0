package lamport.translator.library;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.expr.Expr.Leaf;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.StateTree;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Reference;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Strings such as {@code "REQ:" + stamp}, which some protocols send and take apart again. One is
 * kept as its literal text, with a mark for each number, and with the numbers as its fields.
 */
record TemplateModel(Machine machine) {
  private static final String MARK = ObjectType.NUMBER_MARK;
  private static final int MOST_NUMBERS = 4;
  private static final int MOST_CASES = 12;

  /** A string, with a mark in its text for each of the numbers. */
  private record Template(String text, List<Symbolic> numbers) {
    Template plus(Template more) {
      return new Template(
          text + more.text, Stream.concat(numbers.stream(), more.numbers.stream()).toList());
    }

    /** The text up to the first number. */
    String prefix() {
      return numbers.isEmpty() ? text : text.substring(0, text.indexOf(MARK));
    }
  }

  /** The result of {@code +} on strings. The site's recipe has a mark for each argument. */
  Symbolic concatenate(InvokeDynamicInsnNode site, List<Symbolic> arguments) {
    TextModel model = new TextModel(machine);
    Type[] types = Type.getArgumentTypes(site.desc);
    List<String> literals = List.of(((String) site.bsmArgs[0]).split(MARK, -1));
    Symbolic text = site.bsmArgs.length == 1 ? literal(literals.get(0)) : model.unknownText();
    for (int at = 0; at < types.length; at++) {
      text = append(text, model.print(types[at].getDescriptor(), arguments.get(at)));
      text = append(text, literal(literals.get(at + 1)));
    }
    return finished(text);
  }

  /** The methods of a {@code StringBuilder}. Its text is known only in the step that made it. */
  @Nullable Symbolic callOnBuilder(ModelledCall call) {
    TextModel model = new TextModel(machine);
    Referent builder = call.receiver();
    if (call.signature().equals("<init>/0")
        || (call.name().equals("<init>") && call.descriptor().contains(TextModel.STRING))) {
      call.arguments()
          .forEach(text -> machine.throwIf(machine.isNull(text), "NullPointerException"));
      Symbolic text =
          append(literal(""), call.arguments().isEmpty() ? literal("") : call.argument(0));
      machine.heap.addField((HeapObject) builder, StateTree.TEXT, text);
      return Symbolic.NONE;
    }
    HeapSlot slot = machine.objects().changeable(builder).slots.get(StateTree.TEXT);
    Symbolic text = slot == null ? model.unknownText() : machine.heap.read(slot);
    if (call.signature().equals("toString/0")) {
      return finished(text);
    } else if (!call.signature().equals("append/1")
        || call.descriptor().matches(".*(\\[|CharSequence).*")) {
      return null;
    }
    String type = Type.getArgumentTypes(call.descriptor())[0].getDescriptor();
    Symbolic more =
        type.equals("C")
                && call.argument(0) instanceof Scalar letter
                && letter.expr() instanceof Leaf code
                && code.sum.isConstant()
            ? literal(Character.toString((char) code.sum.constant))
            : model.print(type, call.argument(0));
    if (slot != null) {
      // Making the text may have appended something already.
      machine.heap.write(slot, append(machine.heap.read(slot), more));
    }
    return machine.reference(builder);
  }

  /** The text of an int or a long. */
  Symbolic of(Symbolic number) {
    return value(new Template(MARK, List.of(number)));
  }

  /** The methods that take a string apart. It returns null for any other. */
  @Nullable Symbolic call(ModelledCall call) {
    Template whole = templateOf(call.receiver());
    String method = call.name() + call.descriptor().replaceFirst("\\).*", ")");
    if (whole == null) {
      return null;
    } else if (method.equals("substring(I)")) {
      return machine.number(call.argument(0)) instanceof Leaf start
              && start.sum.isConstant()
              && start.sum.constant >= 0
              && start.sum.constant <= whole.prefix().length()
          ? value(new Template(whole.text.substring((int) start.sum.constant), whole.numbers))
          : null;
    }
    String given = call.arguments().size() == 1 ? TextModel.literal(call.argument(0)) : null;
    if (given == null) {
      return null;
    } else if (call.name().equals("split") && given.matches("[ :;,#@/=_]|\\\\[|.]")) {
      return split(whole, given);
    }
    String prefix = whole.prefix();
    // A number could complete the match only if the given text goes on past the literal part.
    boolean isDecided =
        whole.numbers.isEmpty() || !given.startsWith(prefix) || given.equals(prefix);
    return switch (call.name()) {
      case "startsWith" ->
          isDecided ? new Scalar(machine.table.truth(prefix.startsWith(given))) : null;
      case "equals" -> isDecided ? new Scalar(machine.table.truth(whole.text.equals(given))) : null;
      default -> null;
    };
  }

  /** {@code Long.parseLong} and its like. */
  Symbolic parse(Symbolic text) {
    return machine.dereference(
        text,
        one -> {
          Template template = templateOf(one);
          if (template != null && template.text.equals(MARK)) {
            return template.numbers.get(0);
          } else if (template != null && template.text.matches("-?\\d{1,9}")) {
            return machine.scalar(Long.parseLong(template.text));
          } else if (template == null || template.text.matches("[-+\\d" + MARK + "]+")) {
            throw new TextModel(machine).dependsOnText().refusal();
          }
          machine.throwIf(machine.table.of(1), "NumberFormatException");
          return Symbolic.NONE;
        });
  }

  /** Only a literal or a number is appended exactly, or else a log could grow without end. */
  private Symbolic append(Symbolic text, Symbolic more) {
    Symbolic unknown = new TextModel(machine).unknownText();
    if (!(text instanceof Reference starts && more instanceof Reference ends)
        || starts.cases().size() * ends.cases().size() > MOST_CASES) {
      return unknown;
    }
    return machine.forEachCase(
        text,
        first ->
            machine.forEachCase(
                more,
                second -> {
                  Template start = templateOf(first);
                  Template end = templateOf(second);
                  return start == null
                          || end == null
                          || !(end.numbers.isEmpty() || end.text.equals(MARK))
                          || start.numbers.size() + end.numbers.size() > MOST_NUMBERS
                      ? unknown
                      : value(start.plus(end));
                }));
  }

  /** Without a number it would be a new literal, and a log could make ever more of those. */
  private Symbolic finished(Symbolic text) {
    Symbolic unknown = new TextModel(machine).unknownText();
    return text instanceof Opaque
        ? unknown
        : machine.forEachCase(
            text, one -> one.type().isTemplate() ? machine.reference(one) : unknown);
  }

  private Symbolic literal(String text) {
    return machine.reference(Constant.of(text));
  }

  /** No number contains the separator, so the text can be split in place of the string. */
  @SuppressWarnings("StringSplitter") // It must do just what the protocol's own call does.
  private Symbolic split(Template whole, String separator) {
    String[] pieces = whole.text.split(separator);
    HeapObject array =
        machine.arrays().allocate("[Ljava/lang/String;", machine.table.of(pieces.length));
    int used = 0;
    for (int at = 0; at < pieces.length; at++) {
      int count = pieces[at].length() - pieces[at].replace(MARK, "").length();
      machine
          .arrays()
          .store(
              array,
              machine.table.of(at),
              value(new Template(pieces[at], whole.numbers.subList(used, used + count))));
      used += count;
    }
    return machine.reference(array);
  }

  private Symbolic value(Template template) {
    Map<String, Symbolic> fields = new LinkedHashMap<>();
    template.numbers.forEach(number -> fields.put(ObjectType.numberField(fields.size()), number));
    return machine.reference(
        fields.isEmpty()
            ? Constant.of(template.text)
            : new ValueObject(new ObjectType(TextModel.STRING, template.text), fields, false));
  }

  private static @Nullable Template templateOf(Referent string) {
    String literal = TextModel.literal(string);
    if (literal != null) {
      return literal.contains(MARK) ? null : new Template(literal, List.of());
    }
    return string instanceof ValueObject object && object.type().isTemplate()
        ? new Template(object.type().variant().toString(), List.copyOf(object.fields().values()))
        : null;
  }
}
