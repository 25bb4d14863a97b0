package lamport.translator.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.expr.Expr.Leaf;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.Symbolic;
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

  /** A string, with a mark in its text for each of the numbers. */
  private record Template(String text, List<Symbolic> numbers) {
    Template plus(String more, List<Symbolic> moreNumbers) {
      return new Template(
          text + more, Stream.concat(numbers.stream(), moreNumbers.stream()).toList());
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
    List<Symbolic> texts = new ArrayList<>();
    for (int at = 0; at < types.length; at++) {
      texts.add(model.print(types[at].getDescriptor(), arguments.get(at)));
    }
    boolean isShort =
        site.bsmArgs.length == 1
            && texts.size() <= MOST_NUMBERS
            && texts.stream().allMatch(Reference.class::isInstance);
    if (!isShort) {
      return model.unknownText();
    }
    List<String> literals = List.of(((String) site.bsmArgs[0]).split(MARK, -1));
    return concatenate(
        new Template(literals.get(0), List.of()), texts, literals.subList(1, literals.size()));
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

  private Symbolic concatenate(Template start, List<Symbolic> texts, List<String> literals) {
    if (texts.isEmpty()) {
      // Without a number it would be a new literal, and a log could make ever more of those.
      return start.numbers.isEmpty() ? new TextModel(machine).unknownText() : value(start);
    }
    return machine.forEachCase(
        texts.get(0),
        one -> {
          Template part = templateOf(one);
          return part == null || !(part.numbers.isEmpty() || part.text.equals(MARK))
              ? new TextModel(machine).unknownText()
              : concatenate(
                  start.plus(part.text + literals.get(0), part.numbers),
                  texts.subList(1, texts.size()),
                  literals.subList(1, literals.size()));
        });
  }

  /** No number contains the separator, so the text can be split in place of the string. */
  @SuppressWarnings(
      "StringSplitter") // It must drop empty strings at the end, as the original does.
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
