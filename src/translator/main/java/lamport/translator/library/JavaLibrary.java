package lamport.translator.library;

import java.util.List;
import java.util.function.Function;
import lamport.translator.bytecode.LibraryModel;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.StepEffects.SymbolicSend;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.Constant;
import lamport.translator.heap.StateTree;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Hands each library call to its model. */
public final class JavaLibrary implements LibraryModel {
  /** These classes have no hidden state, so their own bytecode runs. */
  private static final String PLAIN_JAVA =
      "java/lang/(Object|Record|Math|Number|Integer|Long|Boolean|Character)"
          + "|java/util/(Objects|Optional(Int|Long)?|Map\\$Entry|Comparator|Comparators\\$\\w+|function/\\w+"
          + "|Collections\\$ReverseComparator2?)";

  private final Function<Machine, Expr> clock;

  /** The function reads the clock of the process that takes the step. */
  public JavaLibrary(Function<Machine, Expr> clock) {
    this.clock = clock;
  }

  @Override
  public boolean isPlainJava(String className) {
    return className.matches(PLAIN_JAVA);
  }

  @Override
  public @Nullable Referent allocate(Machine machine, String className) {
    if (TextModel.isBuilder(className)) {
      return machine.heap.newObject(ObjectType.of(className));
    } else if (machine.classes.isSubtype(className, "java/lang/Throwable")
        || TextModel.covers(className)) {
      return Constant.unknown(className);
    }
    return ProcessTable.covers(className) || ConcurrencyModel.covers(className)
        ? machine.heap.newObject(ObjectType.of(className))
        : null;
  }

  @Override
  public @Nullable Symbolic staticField(Machine machine, FieldInsnNode field) {
    String type = Type.getType(field.desc).getInternalName();
    if (field.owner.equals("java/lang/Boolean") && type.equals(field.owner)) {
      return machine
          .objects()
          .box(type, new Scalar(machine.table.truth(field.name.equals("TRUE"))));
    }
    return TextModel.covers(type) ? machine.reference(Constant.unknown(type)) : null;
  }

  @Override
  public @Nullable Symbolic dynamicCall(
      Machine machine, InvokeDynamicInsnNode site, List<Symbolic> arguments) {
    return switch (site.bsm.getOwner()) {
      case "java/lang/invoke/StringConcatFactory" ->
          new TemplateModel(machine).concatenate(site, arguments);
      case "java/lang/runtime/ObjectMethods" ->
          new LanguageModel(machine).recordMethod(site, arguments);
      case "java/lang/runtime/SwitchBootstraps" ->
          new LanguageModel(machine).typeSwitch(site, arguments);
      default -> null;
    };
  }

  @Override
  public @Nullable Symbolic call(Machine machine, ModelledCall call) {
    String owner = call.owner();
    Object variant = call.receiver().type().variant();
    Symbolic result = null;
    if (owner.equals(StateTree.NETWORK)) {
      result = call.name().matches("send|broadcast") ? send(machine, call) : null;
    } else if (TextModel.covers(owner)) {
      result = new TextModel(machine).call(call);
    } else if (ConcurrencyModel.covers(owner)) {
      result = new ConcurrencyModel(machine).call(call);
    } else if (owner.equals("java/util/Arrays") || owner.startsWith("[")) {
      result = new ArraysModel(machine).call(call);
    } else if (owner.startsWith("java/util/stream/")) {
      result = new StreamModel(machine).call(call);
    } else if (variant instanceof IteratorModel.Iteration) {
      result = new IteratorModel(machine, (HeapObject) call.receiver()).call(call);
    } else if (owner.equals(ProcessTable.ENTRY)) {
      return call.receiver().equals(Referent.NULL)
          ? null
          : ProcessTable.of(machine, call.receiver()).callOnEntry(call);
    } else if (call.receiver().equals(Referent.NULL)) {
      result = CollectionUtilities.call(machine, call);
    } else if (ProcessTable.covers(owner) || variant instanceof ProcessTable.Projection) {
      ProcessTable table = ProcessTable.of(machine, call.receiver());
      // Their equals, hashCode and clone are not those of Object, so there is nothing else to try.
      return owner.endsWith("BitSet")
          ? new BitSetModel(table).call(call)
          : owner.endsWith("Map")
              ? new MapModel(table).call(call)
              : new CollectionModel(table).call(call);
    }
    return result != null ? result : new LanguageModel(machine).call(call);
  }

  private Symbolic send(Machine machine, ModelledCall call) {
    ExprTable table = machine.table;
    Expr addressee = table.of(Symbol.INDEX);
    Expr self = table.of(Symbol.SELF);
    machine.exclude(
        table.truth(!call.receiver().equals(StateTree.OPEN_NETWORK)), Uncovered.OLD_NETWORK);
    Expr isSent = addressee.equalTo(self).not();
    Symbolic message = machine.copies.sent(call.argument(call.arguments().size() - 1));
    if (call.name().equals("send")) {
      Expr to = machine.number(call.argument(0));
      machine.exclude(machine.isNoProcess(to), Uncovered.SEND_TO_NOBODY);
      machine.exclude(to.equalTo(self), Uncovered.SEND_TO_SELF);
      isSent = addressee.equalTo(to);
      message = machine.heap.relativeTo(to, message);
    }
    CodeLine line = machine.heap.line;
    Expr time = clock.apply(machine);
    machine.effects.sends.add(
        new SymbolicSend(machine.heap.guard.and(isSent), message, time, line));
    return Symbolic.NONE;
  }
}
