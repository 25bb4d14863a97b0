package lamport.translator.library;

import java.util.Objects;
import java.util.function.Consumer;
import lamport.translator.bytecode.ClassRepository.MethodCode;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.ObjectType.StandIn;
import lamport.translator.heap.Symbolic;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The static methods of {@code Collections}, {@code List}, {@code Set} and {@code Objects}. */
final class CollectionUtilities {
  private CollectionUtilities() {}

  static @Nullable Symbolic call(Machine machine, ModelledCall call) {
    String method = ObjectType.of(call.owner()).simpleName() + "." + call.signature();
    if (method.matches("Collections\\.reverseOrder/.")) {
      MethodCode code = machine.classes.resolve(call.owner(), call.name(), call.descriptor());
      return machine.calls().run(Objects.requireNonNull(code), call.arguments());
    } else if (method.equals("Objects.equals/2")) {
      return new LanguageModel(machine).areEqual(call.argument(0), call.argument(1));
    } else if (method.equals("ConcurrentHashMap.newKeySet/0")) {
      return ProcessTable.create(
              machine, new ObjectType("java/util/HashSet", new StandIn("java/util/Set", false)))
          .reference();
    } else if (method.matches("(List|Set)\\.copyOf/1")) {
      String type = method.startsWith("List") ? "java/util/ArrayList" : "java/util/HashSet";
      return collect(machine, type, true, copy -> copy.addAll(call.argument(0)));
    } else if (!method.matches("Collections\\.(sort|min)/.")) {
      return null;
    }
    Symbolic order = call.arguments().size() > 1 ? call.argument(1) : machine.nothing();
    return machine.dereference(
        call.argument(0),
        one -> {
          ProcessTable table = ProcessTable.of(machine, one);
          if (call.name().equals("sort")) {
            new ElementOrder(table).sort(order);
            return Symbolic.NONE;
          }
          machine.throwIf(table.members().hasAny().not(), "NoSuchElementException");
          return least(machine, order, copy -> table.forEach(p -> copy.set(p, table.element(p))));
        });
  }

  /** A new collection, which the action fills. */
  static Symbolic collect(
      Machine machine, String type, boolean isReadOnly, Consumer<CollectionModel> filler) {
    ProcessTable filled = ProcessTable.create(machine, ObjectType.of(type));
    filler.accept(new CollectionModel(filled));
    if (!isReadOnly) {
      return filled.reference();
    }
    ProcessTable fixed =
        ProcessTable.create(
            machine,
            new ObjectType(
                type,
                new StandIn(type.endsWith("Set") ? "java/util/Set" : "java/util/List", true)));
    machine.heap.write(fixed.members().cells(), filled.allCells());
    new InsertionOrder(fixed).forget();
    return fixed.reference();
  }

  /** The least of the elements that the action puts into a table, or null if there is none. */
  static Symbolic least(Machine machine, Symbolic comparator, Consumer<ProcessTable> filler) {
    ProcessTable sorted = ProcessTable.temporary(machine);
    filler.accept(sorted);
    ElementOrder ordering = new ElementOrder(sorted);
    ordering.sort(comparator);
    return machine.either(
        sorted.members().hasAny(), () -> sorted.element(ordering.first()), machine::nothing);
  }
}
