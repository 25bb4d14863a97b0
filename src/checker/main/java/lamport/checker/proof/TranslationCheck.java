package lamport.checker.proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lamport.checker.guard.GuardedProtocol;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Action;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Node;
import lamport.semantics.Protocol;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.specs.ClockCondition;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.StateVariable;
import lamport.translator.expr.Valuation;
import lamport.translator.system.MessageKind;
import lamport.translator.system.MutexSystem;
import lamport.translator.system.SystemState;
import lamport.translator.system.SystemState.Packet;
import lamport.translator.system.SystemState.SystemStep;
import lamport.translator.system.Trigger;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Compares a translation with the real code. It searches the translated protocol's runs, and has
 * the real code take each different step that they contain.
 */
public final class TranslationCheck {
  private static final int SEARCHED_STATES = 1500;
  private static final int WALKS = 6;
  private static final int STEPS_PER_WALK = 150;
  private static final int MOST_PROCESSES = 5;

  /** The steps that bring a real process into a state, from the last one back to its start. */
  private record LocalHistory(
      @Nullable LocalHistory earlier, Action action, @Nullable MessageInTransit taken) {}

  /** The first difference. */
  private static final class Mismatch extends RuntimeException {
    Mismatch(String text) {
      super(text);
    }
  }

  private final MutexSystem system;
  private final GuardedProtocol guarded;
  private final Protocol protocol;
  private final boolean isReordering;

  /** How to make a real process, or a real message, for each translated one that was met. */
  private final Map<List<Object>, LocalHistory> histories = new HashMap<>();

  private final Map<List<Object>, MessageInTransit> messages = new HashMap<>();

  /**
   * For each step that was compared, the order of visits in which its loops agree. Empty if it ends
   * the run.
   */
  private final Map<List<Object>, List<Integer>> compared = new HashMap<>();

  private final Map<Integer, List<List<Integer>>> orders = new HashMap<>();

  private final Set<SideCondition> broken = new LinkedHashSet<>();

  public TranslationCheck(MutexSystem system, GuardedProtocol guarded, boolean isReordering) {
    this.system = system;
    this.guarded = guarded;
    this.isReordering = isReordering;
    protocol = guarded.bare();
  }

  /** Describes the first step on which the two differ, or returns null if there is none. */
  public @Nullable String findMismatch() {
    try {
      for (int processes = 2; processes <= MOST_PROCESSES; processes++) {
        SystemState start = start(processes);
        if (start != null && processes <= 3) {
          search(start);
        }
        for (int seed = 0; start != null && seed < WALKS; seed++) {
          walk(new SystemState(start), new Random(seed));
        }
      }
      return null;
    } catch (Mismatch e) {
      return e.getMessage();
    }
  }

  public int comparedSteps() {
    return compared.size();
  }

  /** The side conditions that ended some run. From there on the translation claims nothing. */
  Set<SideCondition> brokenConditions() {
    return broken;
  }

  private @Nullable SystemState start(int processes) {
    SystemState state = new SystemState(system, processes);
    for (int process = 0; process < processes; process++) {
      if (!take(state, new SystemStep(system.start(), process, process, 0))) {
        return null;
      }
    }
    return state;
  }

  private void search(SystemState start) {
    Deque<SystemState> queue = new ArrayDeque<>(List.of(start));
    Set<List<Object>> seen = new HashSet<>();
    while (!queue.isEmpty() && seen.size() < SEARCHED_STATES) {
      SystemState state = queue.remove();
      for (SystemStep step : state.candidates(isReordering)) {
        SystemState next = new SystemState(state);
        // Application messages are left to the walks, since they would crowd out the rest here.
        if (step.transition().trigger() != Trigger.APP_SEND
            && take(next, step)
            && seen.add(next.key())) {
          queue.add(next);
        }
      }
    }
  }

  private void walk(SystemState state, Random random) {
    for (int tries = 0; tries < STEPS_PER_WALK * state.processes; tries++) {
      List<SystemStep> steps = state.candidates(isReordering);
      if (steps.isEmpty()) {
        return;
      }
      SystemStep step = steps.get(random.nextInt(steps.size()));
      for (int again = 0;
          again < 2 * state.processes && step.transition().trigger() == Trigger.APP_SEND;
          again++) {
        step = steps.get(random.nextInt(steps.size()));
      }
      take(state, step);
    }
  }

  /** Takes a step, and returns true, unless it is not allowed or breaks a side condition. */
  private boolean take(SystemState state, SystemStep step) {
    List<Object> key = state.keyOf(step);
    List<Integer> order = compared.get(key);
    if (order == null) {
      order = guarded.watch(() -> compare(state, step));
      compared.put(key, order);
    }
    if (!order.isEmpty()) {
      visitIn(order, state);
      state.take(step);
    }
    return !order.isEmpty();
  }

  private List<Integer> compare(SystemState state, SystemStep step) {
    SideCondition condition = state.brokenBy(step);
    if (condition != null) {
      broken.add(condition);
      return List.of();
    }
    Trigger trigger = step.transition().trigger();
    LocalHistory history =
        trigger == Trigger.START ? null : histories.get(state.keyOf(step.process()));
    Scope scope =
        protocol
            .problem
            .smallest()
            .with(Bound.PROCESSES, state.processes)
            .with(Bound.ROUNDS, Scope.UNBOUNDED);
    Node node = protocol.node(step.process(), scope);
    replay(history, node);
    Action action = actionOf(trigger);
    MessageInTransit taken =
        trigger != Trigger.RECEIVE
            ? null
            : messages.get(
                keyOf(
                    state,
                    step.peer(),
                    state.channel(step.peer(), step.process()).get(step.position())));
    boolean isEnabled = trigger == Trigger.START || trigger.hasPeer() || node.isEnabled(action);
    Step realStep = new Step(action, step.process(), trigger.hasPeer() ? step.peer() : Step.NOBODY);
    Event event = isEnabled ? node.take(realStep, taken) : null;
    if (event != null && protocol.isClocked()) {
      ClockCondition.INSTANCE.check(event); // That gives each message the stamp of its send.
    }
    String first = null;
    for (List<Integer> order :
        orders.computeIfAbsent(state.processes, TranslationCheck::allOrders)) {
      visitIn(order, state);
      SystemState after = new SystemState(state);
      String difference =
          state.isAllowed(step) != isEnabled
              ? "whether it is allowed"
              : event == null ? null : difference(after, step, node, event);
      if (difference == null && event == null) {
        return List.of();
      } else if (difference == null) {
        histories.putIfAbsent(
            after.keyOf(step.process()), new LocalHistory(history, action, taken));
        return order;
      }
      first = first == null ? difference : first;
    }
    throw new Mismatch(
        "With "
            + state.processes
            + " processes, the step \""
            + realStep
            + "\" differs in "
            + first
            + ".");
  }

  /** Takes the translated step, and names the first thing in which the real one differs. */
  private @Nullable String difference(SystemState state, SystemStep step, Node node, Event event) {
    Throwable thrown = event.thrown();
    if (thrown != null) {
      return "that the code throws " + thrown.getClass().getSimpleName();
    }
    Valuation before = state.before(step);
    if (before.of(step.transition().timeAfter()) != event.timeAfter()
        || before.of(step.transition().timeBefore()) != event.timeBefore()) {
      return "the time";
    }
    List<Packet> packets = state.take(step);
    List<MessageInTransit> sent =
        Stream.of(event.sends())
            .map(send -> send.message)
            .sorted(Comparator.comparingInt(message -> message.to))
            .toList();
    if (!sent.stream()
        .map(message -> message.to)
        .toList()
        .equals(packets.stream().map(Packet::to).toList())) {
      return "who gets a message";
    } else if (state.phase(step.process()) != node.phase().ordinal()) {
      return "the phase";
    }
    String field =
        new HeapComparison(state.of(step.process())).difference(system.state(), node.process());
    if (field != null) {
      return "the field this" + field;
    }
    for (int at = 0; at < sent.size(); at++) {
      if (!isSame(state, step.process(), packets.get(at), sent.get(at))) {
        return "a message";
      }
    }
    for (int at = 0; at < sent.size(); at++) {
      messages.putIfAbsent(keyOf(state, step.process(), packets.get(at)), sent.get(at));
    }
    return null;
  }

  private boolean isSame(SystemState state, int sender, Packet packet, MessageInTransit real) {
    StateVariable sendStamp = system.sendStamp();
    MessageKind kind = system.kinds().get(packet.kind());
    if (kind.isApplication() != real.isApplication
        || (sendStamp != null && packet.parts()[sendStamp.slot()] != real.sendStamp)) {
      return false;
    }
    Valuation values = state.of(packet.to()).set(Symbol.PEER, sender);
    values.message = packet.parts().clone();
    kind.constants().forEach((part, value) -> values.message[part.slot()] = value);
    // The stamp of an application message shows in what its receipt does.
    return kind.isApplication()
        || new HeapComparison(values).difference(system.message(), real.content) == null;
  }

  private static void replay(@Nullable LocalHistory history, Node node) {
    if (history != null) {
      replay(history.earlier, node);
      node.repeat(history.action, history.taken);
    }
  }

  private Action actionOf(Trigger trigger) {
    Predicate<Action> isIt =
        switch (trigger) {
          case START -> protocol.problem.start::equals;
          case REQUEST -> action -> action.startsRound;
          case ENTER -> Action::grants;
          case RELEASE -> Mutex.RELEASE::equals;
          case RECEIVE -> Mutex.DELIVER::equals;
          case APP_SEND -> Mutex.APP_SEND::equals;
        };
    return Stream.concat(Stream.of(protocol.problem.start), protocol.problem.actions.stream())
        .filter(isIt)
        .findFirst()
        .orElseThrow();
  }

  private static List<Object> keyOf(SystemState state, int sender, Packet packet) {
    return List.of(
        state.processes, sender, packet.to(), packet.kind(), Arrays.toString(packet.parts()));
  }

  private static void visitIn(List<Integer> order, SystemState state) {
    Arrays.setAll(state.valuation.visitingOrder, order::get);
  }

  /** The translation leaves the order of a loop's turns open, so the code may have taken any. */
  private static List<List<Integer>> allOrders(int processes) {
    if (processes == 0) {
      return List.of(List.of());
    }
    List<List<Integer>> all = new ArrayList<>();
    for (List<Integer> shorter : allOrders(processes - 1)) {
      for (int place = processes - 1; place >= 0; place--) {
        List<Integer> order = new ArrayList<>(shorter);
        order.add(place, processes - 1);
        all.add(order);
      }
    }
    return all;
  }
}
