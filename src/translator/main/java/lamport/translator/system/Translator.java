package lamport.translator.system;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.translator.bytecode.ClassRepository;
import lamport.translator.bytecode.StepEffects.SymbolicSend;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.SymbolicHeap;
import lamport.translator.heap.ValueLayout;
import lamport.translator.heap.VariableSet;
import lamport.translator.system.SymbolicProcess.StepOutcome;

/**
 * Turns a mutex class into a {@link MutexSystem}. It runs each step on every state that the fields
 * have been seen to take, and does so again until no step stores or sends anything new.
 */
public final class Translator {
  private static final int MOST_PASSES = 30;

  private final SymbolicProcess process;
  private final ExprTable table;
  private final ValueLayout stateLayout;
  private final ValueLayout messageLayout;

  private Translator(ClassRepository classes, String className) {
    process = new SymbolicProcess(classes, className);
    table = process.machine.table;
    stateLayout = new ValueLayout(classes::isBooleanField);
    messageLayout = new ValueLayout(classes::isBooleanField);
  }

  /**
   * Throws {@link Untranslatable} for Java that it cannot put into expressions exactly.
   *
   * @param classFiles the protocol's own, by binary name; empty for a built-in
   */
  public static MutexSystem translate(String binaryName, Map<String, byte[]> classFiles) {
    Translator translator =
        new Translator(new ClassRepository(classFiles), binaryName.replace('.', '/'));
    SymbolicHeap heap = translator.process.machine.heap;
    try {
      return translator.translate();
    } catch (ExprTable.TooManyCases | ArithmeticException e) {
      throw heap.refusal(
          "a step has too many cases, or too large numbers. Take out what the protocol does not need.");
    }
  }

  private MutexSystem translate() {
    StepOutcome start = process.start();
    widen(start);
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      VariableSet variables = new VariableSet(false);
      VariableSet parts = new VariableSet(true);
      variables.named(MutexSystem.PHASE.name(), MutexSystem.PHASE.values());
      Symbolic state = stateLayout.read(variables, table);
      // The layout has a message as its sender sees it.
      Symbolic message =
          messageLayout
              .read(parts, table)
              .with(Symbol.SELF, table.of(Symbol.PEER))
              .with(Symbol.INDEX, table.of(Symbol.SELF));
      List<StepOutcome> outcomes = new ArrayList<>(List.of(start));
      for (Trigger trigger : List.of(Trigger.REQUEST, Trigger.ENTER, Trigger.RELEASE)) {
        outcomes.add(process.take(trigger, state));
      }
      StepOutcome receipt = messageLayout.isEmpty() ? null : process.receive(state, message);
      List<StepOutcome> application = new ArrayList<>();
      StateVariable applicationStamp = firstNumber(parts);
      if (process.isClocked) {
        application.add(process.take(Trigger.APP_SEND, state));
        application.add(
            process.receiveApplicationMessage(state, table.read(applicationStamp, Symbol.SELF)));
      }
      boolean isWider = receipt != null && widen(receipt);
      for (StepOutcome outcome : Stream.concat(outcomes.stream(), application.stream()).toList()) {
        isWider |= widen(outcome);
      }
      if (!isWider) {
        TransitionBuilder builder =
            new TransitionBuilder(table, stateLayout, messageLayout, variables, parts);
        List<Transition> transitions = builder.build(outcomes, receipt);
        StateVariable sendStamp = null;
        if (process.isClocked) {
          transitions.addAll(
              builder.buildApplication(application.get(0), application.get(1), applicationStamp));
          sendStamp = SendStamps.add(transitions, parts);
        }
        return CountedSets.replaceCounters(
            new MutexSystem(
                table,
                variables.all(),
                parts.all(),
                builder.kinds(),
                transitions,
                sendStamp,
                state,
                message),
            receipt == null ? Map.of() : receipt.assignments());
      }
    }
    throw process.machine.heap.refusal(
        "the fields take ever new forms. Keep to numbers, flags, and one entry for each process.");
  }

  /**
   * An application message keeps its stamp in the same part as the protocol's messages, if it can.
   */
  private static StateVariable firstNumber(VariableSet parts) {
    return parts.all().stream()
        .filter(part -> !part.isFinite())
        .findFirst()
        .orElseGet(() -> parts.named(".stamp"));
  }

  private boolean widen(StepOutcome outcome) {
    boolean isWider =
        stateLayout.widen(outcome.state(), outcome.trigger() == Trigger.START, outcome.line());
    for (SymbolicSend send : outcome.effects().sends) {
      isWider |= messageLayout.widen(send.message().given(send.guard()), false, send.line());
    }
    return isWider;
  }
}
