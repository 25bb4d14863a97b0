package lamport.checker.guard;

import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import lamport.checker.heap.CanonicalForm;
import lamport.checker.heap.Copier;
import lamport.checker.heap.Describer;
import lamport.model.Network;
import lamport.semantics.Action;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Node;
import lamport.semantics.Refusal;
import lamport.semantics.Scope;
import lamport.semantics.runtime.TimeOfDay;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One process of a protocol. Each call into it is limited while it runs, and audited afterwards. An
 * audit checks that the call has changed no static field and no message that was already sent.
 */
public final class GuardedProcess extends Node {
  private final GuardedProtocol protocol;
  private final SendAuditor sendAuditor;

  /** What the step printed and which lines it ran. It is null in a search, which needs neither. */
  private final @Nullable StepRecord record;

  private final @Nullable ByteArrayOutputStream printed;
  private @Nullable IterationOrders chosenOrders;

  private @Nullable CanonicalForm form;

  /**
   * The readings of the time of day that it has got, since those were last taken. Each is listed
   * once.
   */
  private final Set<Long> readings = new LinkedHashSet<>(0);

  private boolean isReplaying;
  private boolean isAudited = true;
  private boolean auditsClock = true;

  GuardedProcess(GuardedProtocol protocol, int self, Scope scope, @Nullable StepRecord record) {
    super(protocol, self, scope);
    this.protocol = protocol;
    sendAuditor = new SendAuditor(protocol, self, scope.processes(), record);
    this.record = record;
    printed = record == null ? null : record.printed;
  }

  /**
   * Repeats a step that has passed its audits before. Its messages are discarded.
   *
   * @param keepsSent what {@link #forgetUnreachableSends} returned after that step. If it is true,
   *     later steps are audited for changes to this step's messages.
   */
  public void replay(Action action, @Nullable MessageInTransit taken, boolean keepsSent) {
    isReplaying = true;
    sendAuditor.watchReplayed(keepsSent);
    repeat(action, taken);
    isReplaying = false;
  }

  /**
   * Returns a form of a message that is quicker to {@link #replay}, or else the message itself. One
   * process must not get it twice, since it could then tell by {@code ==} that it is not a new
   * copy.
   */
  public MessageInTransit readyForReplay(MessageInTransit taken) {
    return taken.content instanceof SealedMessage sealed && Copier.isImmutable(sealed.original)
        ? new MessageInTransit(
            taken.from, taken.to, false, this.<@Nullable Object>unaudited(sealed::open))
        : taken;
  }

  /**
   * Stops watching the messages of the latest step that the process has no way to change. Returns
   * whether any are left.
   */
  public boolean forgetUnreachableSends() {
    return sendAuditor.keepOnlyReachableFrom(process());
  }

  /** Turns audits off for the rest of a very long run, where they would take minutes. */
  public void stopAuditing() {
    isAudited = false;
  }

  /**
   * Sets whether each call of {@code time()} is audited. A caller that turns this off must itself
   * audit one such call in each local state.
   */
  public void auditClock(boolean on) {
    auditsClock = on;
  }

  /**
   * Sets the iteration orders for the calls that follow. By default each call uses the first order.
   */
  public void choose(IterationOrders orders) {
    chosenOrders = orders;
  }

  /** Announces the action of the next step, and clears the recorded output and lines. */
  public void beginStep(Action action, boolean withLines) {
    readings.clear();
    if (record != null) {
      record.begin(action, withLines);
    }
  }

  /** What the process has printed since this was last asked. */
  public String takePrinted() {
    return record == null ? "" : record.takePrinted();
  }

  /** The readings of the time of day that it has got since this was last asked. */
  public List<Long> takeReadings() {
    List<Long> taken = List.copyOf(readings);
    readings.clear();
    return taken;
  }

  /** The source lines of its latest step, or of its start. */
  public StepLines lines() {
    return record == null ? StepLines.NONE : record.lines();
  }

  public CanonicalForm form() {
    if (form == null) {
      form = protocol.forms.ofProcess(process());
    }
    return form;
  }

  /** Whether its {@link #form} is the given one. This is faster than making the form. */
  public boolean hasForm(CanonicalForm expected) {
    boolean matches = protocol.forms.isFormOfProcess(expected, process());
    form = matches ? expected : null;
    return matches;
  }

  /** Names the first field in which this process differs from a form. */
  public String difference(CanonicalForm other) {
    return protocol.forms.difference(process(), other);
  }

  /** Names a field that no longer matches the given form, or returns null if all do. */
  @Nullable String changeSince(CanonicalForm before) {
    return protocol.forms.isFormOfProcess(before, process()) ? null : difference(before);
  }

  /** The canonical form of each field, by the field's name. */
  public Map<String, CanonicalForm> formsOfFields() {
    Map<String, CanonicalForm> forms = new LinkedHashMap<>();
    Describer.fieldsOf(own())
        .forEach((name, value) -> forms.put(name, protocol.forms.ofProcess(value)));
    return forms;
  }

  /** A description of each field, by the field's name. */
  public Map<String, String> describeFields() {
    Map<String, String> texts = new LinkedHashMap<>();
    Describer.fieldsOf(own())
        .forEach((name, value) -> texts.put(name, protocol.describeField(value)));
    return texts;
  }

  @Override
  public boolean ask(String name, Predicate<Object> question) {
    StepRecord kept = record;
    Supplier<Boolean> answer = () -> audited(name, printed, () -> super.ask(name, question));
    return kept == null ? answer.get() : kept.ask(name, answer);
  }

  @Override
  protected long readClock() {
    if (Call.active() != null) {
      return super.readClock(); // The clock is being read during a send.
    } else if (auditsClock) {
      return audited("time", null, super::readClock);
    }
    form(); // The form is cached first, so that a later audit notices a write by time().
    return unaudited(super::readClock);
  }

  @Override
  protected Object construct(int id, int processes) {
    Object made = step(() -> super.construct(id, processes));
    if (record != null) {
      record.logSize = () -> protocol.problem.logSize(process());
    }
    return made;
  }

  @Override
  protected Object reconstruct() {
    return step(super::reconstruct);
  }

  @Override
  protected long readTimeOfDay(boolean isInStep) {
    if (Call.current().initializers > 0) {
      return TimeOfDay.START; // Which process initializes a class must not matter.
    }
    long reading = super.readTimeOfDay(isInStep);
    readings.add(reading);
    return reading;
  }

  @Override
  protected @Nullable Object call(
      Action.Code code, int from, @Nullable Object message, Network<@Nullable Object> network) {
    SendAuditor.GuardedNetwork guarded = sendAuditor.open(isReplaying ? null : network);
    try {
      return isReplaying
          ? callAgain(code, from, message, guarded)
          : this.<@Nullable Object>step(() -> super.call(code, from, opened(message), guarded));
    } finally {
      guarded.close();
    }
  }

  /**
   * Most calls in a search are replays, so they skip all that {@link #step} does for a new step.
   */
  private @Nullable Object callAgain(
      Action.Code code, int from, @Nullable Object message, Network<@Nullable Object> network) {
    form = null;
    Call call = protocol.statics.begin(null, null);
    try {
      return super.call(code, from, opened(message), network);
    } finally {
      protocol.statics.end(call);
    }
  }

  /**
   * Copies a message for its receiver. That runs the constructors of records, whose lines must not
   * be recorded as part of the receiver's step.
   */
  private @Nullable Object opened(@Nullable Object message) {
    if (!(message instanceof SealedMessage sealed)) {
      return message;
    }
    return record == null ? sealed.open() : record.<@Nullable Object>aside(sealed::open);
  }

  private Object own() {
    return Objects.requireNonNull(protocol.problem.ownPartOf(process()));
  }

  private <T> T step(Supplier<T> code) {
    form = null;
    IterationOrders orders = chosenOrders;
    StepRecord kept = record;
    T result =
        kept == null
            ? protocol.statics.run(orders, null, code)
            : kept.run(() -> protocol.statics.run(orders, printed, code));
    if (!isReplaying && isAudited) {
      protocol.statics.audit();
      sendAuditor.audit();
    }
    return result;
  }

  /**
   * Calls a query method such as {@code mayEnter()}. It must change nothing, and must give the same
   * answer for every iteration order.
   */
  private <T> T audited(String name, @Nullable ByteArrayOutputStream output, Supplier<T> question) {
    if (isReplaying || !isAudited) {
      return unaudited(question);
    }
    CanonicalForm before = form();
    IterationOrders orders = new IterationOrders(protocol.forms);
    T answer = protocol.statics.run(orders, output, question);
    while (orders.next()) {
      if (!Objects.equals(answer, answerOrNull(orders, question))) {
        throw orders.disagreement();
      }
    }
    protocol.statics.audit();
    String changed = changeSince(before);
    if (changed != null) {
      throw new Refusal(
          String.format(
              "%s() changes %s. It is a question, which may be asked any number of times. Make the"
                  + " change in the step that causes it.",
              name, changed));
    }
    sendAuditor.audit();
    return answer;
  }

  private <T> T unaudited(Supplier<T> question) {
    return protocol.statics.run(question);
  }

  private <T> @Nullable T answerOrNull(IterationOrders orders, Supplier<T> question) {
    try {
      return protocol.statics.run(orders, null, question);
    } catch (RuntimeException | AssertionError e) {
      return null;
    }
  }
}
