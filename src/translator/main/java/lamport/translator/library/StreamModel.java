package lamport.translator.library;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import lamport.translator.bytecode.Arithmetic;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.LoopSummary;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.ObjectType.ShortLived;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Streams with at most one element for each process. The last operation runs them as one loop. */
record StreamModel(Machine machine) {
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String IS_USED = "#used";

  /**
   * The variant of a stream's type.
   *
   * @param loop runs an action on each element, together with the process that it came from
   * @param order the comparator of {@code sorted}, if that was the last operation
   */
  private record Pipeline(Consumer<BiConsumer<Expr, Symbolic>> loop, @Nullable Symbolic order)
      implements ShortLived {
    Pipeline then(BiConsumer<Symbolic, Consumer<Symbolic>> stage) {
      return new Pipeline(
          action ->
              loop.accept(
                  (process, element) ->
                      stage.accept(element, result -> action.accept(process, result))),
          null);
    }
  }

  /** The stream that a call returns. */
  Symbolic of(ModelledCall call, UnaryOperator<Expr> hasElement, Function<Expr, Symbolic> element) {
    Consumer<BiConsumer<Expr, Symbolic>> loop =
        action ->
            LoopSummary.over(
                machine,
                hasElement,
                process -> {
                  action.accept(process, element.apply(process));
                  return machine.table.of(0);
                });
    return stream(call, new Pipeline(loop, null));
  }

  Symbolic of(ModelledCall call, ProcessTable table) {
    Expr version = table.version();
    Consumer<BiConsumer<Expr, Symbolic>> loop =
        action -> {
          table.requireUnchangedSince(version);
          table.forEach(
              p -> action.accept(p, table.is("BitSet") ? new Scalar(p) : table.element(p)));
        };
    return stream(call, new Pipeline(loop, null));
  }

  @Nullable Symbolic call(ModelledCall call) {
    if (!(call.receiver().type().variant() instanceof Pipeline pipeline)) {
      return staticCall(call);
    }
    machine.throwIf(
        machine.isTrue(machine.objects().get(call.receiver(), IS_USED)), "IllegalStateException");
    machine.objects().put(call.receiver(), IS_USED, machine.scalar(1));
    String name = call.name();
    return switch (call.signature()) {
      case "filter/1" ->
          stream(
              call,
              pipeline.then(
                  (element, next) ->
                      machine.onlyIf(
                          machine.isTrue(query(call, element)), () -> next.accept(element))));
      case "map/1", "mapToObj/1", "mapToInt/1", "mapToLong/1" ->
          stream(call, pipeline.then((element, next) -> next.accept(query(call, element))));
      case "boxed/0" -> {
        String box = call.owner().endsWith("IntStream") ? ProcessTable.INTEGER : "java/lang/Long";
        yield stream(
            call,
            pipeline.then((element, next) -> next.accept(machine.objects().box(box, element))));
      }
      case "sorted/0", "sorted/1" -> sorted(call, pipeline);
      case "forEach/1", "forEachOrdered/1" -> {
        forEach(pipeline, (process, element) -> apply(call, element));
        yield Symbolic.NONE;
      }
      case "anyMatch/1", "noneMatch/1", "allMatch/1" -> {
        HeapSlot isFound = machine.heap.newSlot("whether it has found one", machine.scalar(0));
        forEach(
            pipeline,
            (process, element) -> {
              Expr matches = machine.isTrue(query(call, element));
              machine.onlyIf(
                  name.equals("allMatch") ? matches.not() : matches,
                  () -> machine.heap.write(isFound, machine.scalar(1)));
            });
        yield new Scalar(machine.isTrue(isFound.value).equalTo(name.equals("anyMatch") ? 1 : 0));
      }
      case "count/0" -> {
        HeapSlot count = machine.heap.newSlot("the count", machine.scalar(0));
        forEach(
            pipeline,
            (process, element) ->
                machine.heap.write(
                    count,
                    new Arithmetic(machine, true)
                        .plus(machine.heap.read(count), machine.scalar(1))));
        yield count.value;
      }
      case "min/1" -> least(pipeline, machine.dereference(call.argument(0), machine::reference));
      case "findFirst/0", "findAny/0" ->
          !call.owner().endsWith("/Stream")
              ? null
              : pipeline.order == null || name.equals("findAny")
                  ? any(pipeline)
                  : least(pipeline, pipeline.order);
      case "toList/0" -> collect(pipeline, "java/util/ArrayList", true);
      case "collect/1" ->
          machine.dereference(call.argument(0), one -> collect(pipeline, collectionOf(one), false));
      default -> null;
    };
  }

  private @Nullable Symbolic staticCall(ModelledCall call) {
    return switch (ObjectType.of(call.owner()).simpleName() + "." + call.signature()) {
      case "IntStream.range/2" -> {
        Expr from = machine.number(call.argument(0));
        Expr to = machine.number(call.argument(1));
        machine.exclude(
            from.lessThan(machine.table.of(0)).or(machine.table.of(Symbol.N).lessThan(to)),
            Uncovered.CELL_OF_NO_PROCESS);
        yield of(call, p -> p.lessThan(from).not().and(p.lessThan(to)), Scalar::new);
      }
      case "Collectors.toList/0" -> collector("java/util/ArrayList");
      case "Collectors.toSet/0" -> collector("java/util/HashSet");
      default -> null;
    };
  }

  private Symbolic collector(String collection) {
    return machine.reference(new Constant(ObjectType.of("java/util/stream/Collector"), collection));
  }

  private String collectionOf(Referent collector) {
    if (collector instanceof Constant constant) {
      return constant.content().toString();
    }
    throw machine.calls().unknown("java/util/stream/Stream", "collect");
  }

  /** Loops leave the order open anyway. But sorting reads all elements first, and could throw. */
  private Symbolic sorted(ModelledCall call, Pipeline pipeline) {
    Symbolic order = call.arguments().isEmpty() ? machine.nothing() : call.argument(0);
    boolean hasObjects = call.owner().endsWith("/Stream");
    Consumer<BiConsumer<Expr, Symbolic>> loop =
        action -> {
          ProcessTable copy = ProcessTable.temporary(machine);
          forEach(
              pipeline,
              (p, element) ->
                  copy.set(
                      p,
                      hasObjects
                          ? nonNull(element)
                          : machine.objects().box("java/lang/Long", element)));
          if (hasObjects) {
            new ElementOrder(copy).sort(order);
          }
          copy.forEach(
              p ->
                  action.accept(
                      p, hasObjects ? copy.element(p) : machine.objects().unbox(copy.element(p))));
        };
    return stream(call, new Pipeline(loop, hasObjects ? order : null));
  }

  private Symbolic nonNull(Symbolic element) {
    machine.exclude(machine.isNull(element), Uncovered.NULL_ELEMENT);
    return element;
  }

  private Symbolic least(Pipeline pipeline, Symbolic order) {
    return optional(CollectionUtilities.least(machine, order, copy -> copyInto(copy, pipeline)));
  }

  private Symbolic any(Pipeline pipeline) {
    ProcessTable copy = ProcessTable.temporary(machine);
    copyInto(copy, pipeline);
    Symbol process = machine.table.newSymbol(true);
    Expr chosen = Quantifiers.any(process, copy.members().has(machine.table.of(process)));
    return optional(
        machine.either(copy.members().hasAny(), () -> copy.element(chosen), machine::nothing));
  }

  private void copyInto(ProcessTable copy, Pipeline pipeline) {
    forEach(pipeline, (process, element) -> copy.set(process, nonNull(element)));
  }

  private Symbolic optional(Symbolic value) {
    String descriptor = "(" + OBJECT + ")Ljava/util/Optional;";
    return machine
        .calls()
        .invoke(
            Opcodes.INVOKESTATIC, "java/util/Optional", "ofNullable", descriptor, List.of(value));
  }

  private Symbolic collect(Pipeline pipeline, String type, boolean isReadOnly) {
    return CollectionUtilities.collect(
        machine,
        type,
        isReadOnly,
        target -> forEach(pipeline, (process, element) -> target.add(element)));
  }

  private static void forEach(Pipeline pipeline, BiConsumer<Expr, Symbolic> action) {
    pipeline.loop.accept(action);
  }

  /** A stream may skip such a function for some elements, so it must have no effect. */
  private Symbolic query(ModelledCall call, Symbolic element) {
    return machine.query("A function in a stream", () -> apply(call, element));
  }

  /** Calls the one abstract method of the call's argument. */
  private Symbolic apply(ModelledCall call, Symbolic element) {
    String type = Type.getArgumentTypes(call.descriptor())[0].getInternalName();
    MethodNode method =
        machine.classes.node(type).methods.stream()
            .filter(one -> (one.access & Opcodes.ACC_ABSTRACT) != 0)
            .findFirst()
            .orElseThrow();
    return machine.calls().on(call.argument(0), method.name + method.desc, element);
  }

  private Symbolic stream(ModelledCall call, Pipeline pipeline) {
    String type = Type.getReturnType(call.descriptor()).getInternalName();
    HeapObject stream = machine.heap.newObject(new ObjectType(type, pipeline));
    machine.heap.addField(stream, IS_USED, machine.scalar(0));
    return machine.reference(stream);
  }
}
