package lamport.checker.guard;

import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import lamport.checker.heap.CanonicalForm;
import lamport.checker.heap.Describer;
import lamport.model.Network;
import lamport.semantics.Action;
import lamport.semantics.Node;
import lamport.semantics.Refusal;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One process of a protocol. Each call is watched while it runs, and audited when it is over. */
public final class GuardedProcess extends Node {
  private final GuardedProtocol protocol;
  private final SendAuditor sendAuditor;

  /** Null in a search. */
  private final @Nullable StepRecord record;

  private final @Nullable ByteArrayOutputStream printed;
  private @Nullable IterationOrders chosenOrders;

  /** Few calls look at an order, so most can use those of the call before. */
  private @Nullable IterationOrders lastOrders;

  private @Nullable CanonicalForm form;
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

  /** In a replay, calls are known to be sound: nothing is audited, and nothing is sent on. */
  public void replay(boolean on) {
    isReplaying = on;
  }

  /** For the rest of a very long run, where an audit of each step would take minutes. */
  public void stopAuditing() {
    isAudited = false;
  }

  /** Whoever turns this off must audit the clock once in each state. */
  public void auditClock(boolean on) {
    auditsClock = on;
  }

  /** The orders for the calls that follow. Otherwise each call takes the first. */
  public void choose(IterationOrders orders) {
    chosenOrders = orders;
  }

  /** Says that its next step is of this action, and forgets what it has printed and run so far. */
  public void beginStep(Action action, boolean withLines) {
    if (record != null) {
      record.begin(action, withLines);
    }
  }

  /** What the process has printed since this was last asked. */
  public String takePrinted() {
    return record == null ? "" : record.takePrinted();
  }

  /** Those of its latest step, or of its start. */
  public StepLines lines() {
    return record == null ? StepLines.NONE : record.lines();
  }

  public CanonicalForm form() {
    if (form == null) {
      form = protocol.forms.ofProcess(process());
    }
    return form;
  }

  /** Names the first field in which this process differs from a form. */
  public String difference(CanonicalForm other) {
    return protocol.forms.difference(process(), other);
  }

  /** Names a field that no longer matches the given form, or returns null if all do. */
  @Nullable String changeSince(CanonicalForm before) {
    return protocol.forms.ofProcess(process()).equals(before) ? null : difference(before);
  }

  /** Each field's form. */
  public Map<String, CanonicalForm> formsOfFields() {
    Map<String, CanonicalForm> forms = new LinkedHashMap<>();
    Describer.fieldsOf(own())
        .forEach((name, value) -> forms.put(name, protocol.forms.ofProcess(value)));
    return forms;
  }

  /** Each field in words. */
  public Map<String, String> describeFields() {
    Map<String, String> texts = new LinkedHashMap<>();
    Describer.fieldsOf(own())
        .forEach((name, value) -> texts.put(name, protocol.describeField(value)));
    return texts;
  }

  @Override
  public boolean ask(String name, Function<Object, Boolean> question) {
    StepRecord kept = record;
    Supplier<Boolean> answer = () -> audited(name, printed, () -> super.ask(name, question));
    return kept == null ? answer.get() : kept.ask(name, answer);
  }

  @Override
  protected long readClock() {
    if (Call.active() != null) {
      return super.readClock(); // It is read in the middle of a send.
    } else if (auditsClock) {
      return audited("time", null, super::readClock);
    }
    form(); // Taken first, so that a write in time() shows in the later audit.
    return unaudited(super::readClock);
  }

  @Override
  protected Object construct(int id, int processes) {
    return step(() -> super.construct(id, processes));
  }

  @Override
  protected @Nullable Object call(
      Action.Code code, int from, @Nullable Object message, Network<@Nullable Object> network) {
    SendAuditor.GuardedNetwork guarded = sendAuditor.open(isReplaying ? null : network);
    try {
      return this.<@Nullable Object>step(
          () ->
              super.call(
                  code,
                  from,
                  message instanceof SealedMessage sealed ? open(sealed) : message,
                  guarded));
    } finally {
      guarded.close();
    }
  }

  /** A record's constructor runs again for the copy, but the receiver has not called it. */
  private @Nullable Object open(SealedMessage sealed) {
    return record == null ? sealed.open() : record.<@Nullable Object>aside(sealed::open);
  }

  private Object own() {
    return Objects.requireNonNull(protocol.problem.ownPartOf(process()));
  }

  private <T> T step(Supplier<T> code) {
    form = null;
    IterationOrders orders = chosenOrders == null ? firstOrders() : chosenOrders;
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

  /** Puts a question that must change nothing, and must have one answer in every order. */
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
    return protocol.statics.run(firstOrders(), null, question);
  }

  private IterationOrders firstOrders() {
    IterationOrders last = lastOrders;
    IterationOrders orders =
        last != null && last.isUnused() ? last : new IterationOrders(protocol.forms);
    lastOrders = orders;
    return orders;
  }

  private <T> @Nullable T answerOrNull(IterationOrders orders, Supplier<T> question) {
    try {
      return protocol.statics.run(orders, null, question);
    } catch (RuntimeException | AssertionError e) {
      return null;
    }
  }
}
