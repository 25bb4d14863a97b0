package lamport.translator.system;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import lamport.translator.bytecode.ClassRepository;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.StepEffects;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Referent.ValueObject;
import lamport.translator.heap.StateTree;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.SymbolicHeap.SlotAccess;
import lamport.translator.heap.Untranslatable;
import lamport.translator.heap.ValueLayout;
import lamport.translator.library.JavaLibrary;
import org.objectweb.asm.Opcodes;

/** Calls the methods of one process's object, and notes what each step does to it. */
final class SymbolicProcess {
  /** A hidden field with the number of objects made so far, from which they get their identity. */
  private static final String OBJECTS = "#objects";

  private static final String NETWORK = "(Llamport/model/Network;)V";

  /**
   * What a step did.
   *
   * @param answer that of the step's question; for the start, whether the process holds
   * @param result what {@code onAppSend} returned, and otherwise 0
   * @param assignments for each field's name, the first line that assigns it
   * @param line the last line that assigns a field
   */
  record StepOutcome(
      Trigger trigger,
      Expr answer,
      Symbolic state,
      StepEffects effects,
      Expr timeBefore,
      Expr timeAfter,
      Expr result,
      Map<String, CodeLine> assignments,
      CodeLine line) {}

  final Machine machine;
  final boolean isClocked;

  private final HeapObject process;
  private final Symbolic self;
  private final Symbolic network;

  SymbolicProcess(ClassRepository classes, String className) {
    boolean hasClock = classes.isSubtype(className, "lamport/model/Clocked");
    List<Symbolic> clocked = new ArrayList<>();
    isClocked = hasClock;
    machine = new Machine(classes, new JavaLibrary(running -> timeOf(running, clocked)));
    machine.heap.line = new CodeLine(String.valueOf(classes.node(className).sourceFile), 0);
    machine.earlierObjects = machine.table.of(0);
    process = (HeapObject) machine.objects().allocate(className);
    process.isPermanent = true;
    process.label = "this";
    self = machine.reference(process);
    network = machine.reference(StateTree.OPEN_NETWORK);
    if (hasClock) {
      clocked.add(self);
    }
  }

  StepOutcome start() {
    ExprTable table = machine.table;
    List<Symbolic> arguments =
        List.of(self, new Scalar(table.of(Symbol.SELF)), new Scalar(table.of(Symbol.N)));
    machine
        .calls()
        .invoke(Opcodes.INVOKESPECIAL, process.type().name(), "<init>", "(II)V", arguments);
    Expr before = time();
    machine.calls().on(self, "start" + NETWORK, network);
    Expr holds = ask("holdsAtStart");
    machine.heap.addField(process, OBJECTS, machine.scalar(0));
    return finish(Trigger.START, holds, before, table.of(0));
  }

  /** A step that takes no message. */
  StepOutcome take(Trigger trigger, Symbolic state) {
    Expr before = begin(state);
    Expr answer =
        trigger == Trigger.REQUEST
            ? ask("mayRequest")
            : trigger == Trigger.ENTER ? ask("mayEnter") : machine.table.of(1);
    List<SideCondition> conditions = machine.effects.sideConditions;
    int ofQuestion = conditions.size();
    Expr result = machine.table.of(0);
    if (trigger == Trigger.APP_SEND) {
      result = machine.number(machine.calls().on(self, "onAppSend()J"));
    } else {
      String method =
          trigger == Trigger.ENTER ? "onEnter" : trigger.name().toLowerCase(Locale.ROOT);
      machine.calls().on(self, method + NETWORK, network);
    }
    StepOutcome outcome = finish(trigger, answer, before, result);
    conditions.subList(ofQuestion, conditions.size()).replaceAll(side -> side.map(answer::and));
    return outcome;
  }

  StepOutcome receive(Symbolic state, Symbolic message) {
    Expr before = begin(state);
    Symbolic copy = machine.forEachCase(message, one -> machine.reference(withNewIdentity(one)));
    Symbolic from = new Scalar(machine.table.of(Symbol.PEER));
    machine
        .calls()
        .on(self, "receive(ILjava/lang/Object;Llamport/model/Network;)V", from, copy, network);
    return finish(Trigger.RECEIVE, machine.table.of(1), before, machine.table.of(0));
  }

  StepOutcome receiveApplicationMessage(Symbolic state, Expr stamp) {
    Expr before = begin(state);
    machine.calls().on(self, "onAppReceive(J)V", new Scalar(stamp));
    return finish(Trigger.RECEIVE, machine.table.of(1), before, machine.table.of(0));
  }

  private Expr begin(Symbolic state) {
    machine.beginStep();
    StateTree.restore(state, process, machine.heap);
    machine.earlierObjects = machine.number(process.slot(OBJECTS).value);
    return time();
  }

  private StepOutcome finish(Trigger trigger, Expr answer, Expr before, Expr result) {
    Expr after = time();
    if (machine.newObjects > 0) {
      Expr earlier = machine.number(process.slot(OBJECTS).value);
      process.slot(OBJECTS).value =
          new Scalar(earlier.plus(machine.table.of(machine.newObjects)), true);
    }
    Map<String, CodeLine> assignments = new HashMap<>();
    for (SlotAccess access : machine.heap.accesses) {
      if (access.overwritten() != null) {
        assignments.putIfAbsent(access.slot().name, access.line());
        machine.heap.line = access.line();
      }
    }
    CodeLine line = machine.heap.line;
    return new StepOutcome(
        trigger,
        answer,
        StateTree.of(process, machine.heap),
        machine.effects,
        before,
        after,
        result,
        assignments,
        line);
  }

  private Referent withNewIdentity(Referent message) {
    if (message instanceof ValueObject object
        && object.fields().get(Referent.IDENTITY) instanceof Scalar) {
      Map<String, Symbolic> fields = new LinkedHashMap<>(object.fields());
      fields.put(Referent.IDENTITY, machine.objects().newIdentity());
      return new ValueObject(object.type(), fields, false);
    }
    return message;
  }

  private Expr ask(String question) {
    return machine.isTrue(
        machine.query(question + "()", () -> machine.calls().on(self, question + "()Z")));
  }

  private Expr time() {
    return timeOf(machine, isClocked ? List.of(self) : List.of());
  }

  /**
   * The list holds the process if it has a clock. The lines of {@code time()} are part of no step.
   */
  private static Expr timeOf(Machine machine, List<Symbolic> clocked) {
    if (clocked.isEmpty()) {
      return machine.table.of(0);
    }
    Map<CodeLine, Expr> lines = new LinkedHashMap<>(machine.effects.lines);
    Expr time =
        machine.number(
            machine.query("time()", () -> machine.calls().on(clocked.get(0), "time()J")));
    if (time.leaves().stream().anyMatch(ValueLayout::isHuge)) {
      CodeLine last = new ArrayDeque<CodeLine>(machine.effects.lines.keySet()).getLast();
      throw new Untranslatable(
          last, "the clock can read a constant beyond 2^30. Start it nearer to 0.");
    }
    machine.effects.lines.clear();
    machine.effects.lines.putAll(lines);
    return time;
  }
}
