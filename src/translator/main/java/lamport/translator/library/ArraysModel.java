package lamport.translator.library;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import lamport.translator.bytecode.ArrayAccess;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.LoopSummary;
import lamport.translator.bytecode.Machine;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;

/** {@code java.util.Arrays}, and an array's {@code clone}. */
record ArraysModel(Machine machine) {
  @Nullable Symbolic call(ModelledCall call) {
    ArrayAccess arrays = machine.arrays();
    String element =
        call.descriptor().startsWith("([L")
            ? "Ljava/lang/Object;"
            : call.descriptor().substring(2, 3);
    return switch (call.signature()) {
      case "clone/0" -> copy(call.receiver());
      case "fill/2" -> setAll(call.argument(0), index -> call.argument(1));
      case "setAll/2" -> {
        String apply =
            Map.of("I", "applyAsInt(I)I", "J", "applyAsLong(I)J")
                .getOrDefault(element, "apply(I)" + element);
        machine.dereference(
            call.argument(0),
            array -> ArrayAccess.isPerProcess(array) ? requireOneCellEach(array) : Symbolic.NONE);
        yield setAll(
            call.argument(0),
            index -> machine.calls().on(call.argument(1), apply, new Scalar(index)));
      }
      case "toString/1" -> machine.dereference(call.argument(0), this::text);
      case "stream/1" ->
          machine.dereference(
              call.argument(0),
              array -> {
                requireOneCellEach(array);
                return new StreamModel(machine)
                    .of(
                        call,
                        process -> machine.table.of(1),
                        process -> arrays.load(array, process));
              });
      default -> null;
    };
  }

  /** Makes a text of the elements. */
  Symbolic text(Referent array) {
    TextModel text = new TextModel(machine);
    forEachIndex(
        array,
        index -> text.print(array.type().name().substring(1), machine.arrays().load(array, index)));
    return text.unknownText();
  }

  private Symbolic setAll(Symbolic target, Function<Expr, Symbolic> value) {
    return machine.dereference(
        target,
        array -> {
          forEachIndex(array, index -> machine.arrays().store(array, index, value.apply(index)));
          return Symbolic.NONE;
        });
  }

  private Symbolic copy(Referent array) {
    Symbolic copy =
        machine.reference(
            machine.arrays().allocate(array.type().name(), machine.arrays().length(array)));
    setAll(copy, index -> machine.arrays().load(array, index));
    return copy;
  }

  /** Cells beyond the last process are never read, so they need not be written. */
  private void forEachIndex(Referent array, Consumer<Expr> action) {
    ExprTable table = machine.table;
    if (ArrayAccess.isPerProcess(array)) {
      LoopSummary.over(
          machine,
          process -> table.of(1),
          process -> {
            action.accept(process);
            return table.of(0);
          });
    } else {
      LongStream.range(0, (Long) array.type().variant()).forEach(at -> action.accept(table.of(at)));
    }
  }

  private Symbolic requireOneCellEach(Referent array) {
    if (!machine.arrays().length(array).equalTo(machine.table.of(Symbol.N)).isTrue()) {
      throw machine.heap.refusal(
          "a lambda goes through an array that has not one cell for each process. Use a loop.");
    }
    return Symbolic.NONE;
  }
}
