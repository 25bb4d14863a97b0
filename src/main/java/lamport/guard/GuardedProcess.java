package lamport.guard;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import lamport.heap.CanonicalForm;
import lamport.heap.Describer;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.specs.Refusal;
import lamport.specs.Replicated;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One process of a protocol. Each call is watched while it runs, and audited when it is over. */
public class GuardedProcess implements MutexProcess<@Nullable Object> {
  /** The same for a protocol with a clock. */
  static class WithClock extends GuardedProcess implements Clocked {
    WithClock(
        GuardedProtocol protocol,
        MutexProcess<@Nullable Object> target,
        SendAuditor sendAuditor,
        @Nullable ByteArrayOutputStream printed) {
      super(protocol, target, sendAuditor, printed);
    }

    @Override
    public long time() {
      return ask("time", ((Clocked) target)::time);
    }

    @Override
    public long onAppSend() {
      return step(((Clocked) target)::onAppSend);
    }

    @Override
    public void onAppReceive(long timestamp) {
      step(
          () -> {
            ((Clocked) target).onAppReceive(timestamp);
            return true;
          });
    }
  }

  /** The same for a replicated machine. */
  static final class WithView extends WithClock implements Replicated {
    WithView(
        GuardedProtocol protocol,
        MutexProcess<@Nullable Object> target,
        SendAuditor sendAuditor,
        @Nullable ByteArrayOutputStream printed) {
      super(protocol, target, sendAuditor, printed);
    }

    @Override
    public int[] view() {
      return ((Replicated) target).view();
    }
  }

  final MutexProcess<@Nullable Object> target;

  private final GuardedProtocol protocol;
  private final SendAuditor sendAuditor;
  private final @Nullable ByteArrayOutputStream printed;
  private @Nullable IterationOrders chosenOrders;
  private @Nullable CanonicalForm form;
  private boolean rehearsing;

  GuardedProcess(
      GuardedProtocol protocol,
      MutexProcess<@Nullable Object> target,
      SendAuditor sendAuditor,
      @Nullable ByteArrayOutputStream printed) {
    this.protocol = protocol;
    this.target = target;
    this.sendAuditor = sendAuditor;
    this.printed = printed;
  }

  /** While rehearsing, calls are known to be sound: nothing is audited, and nothing is sent on. */
  public void rehearse(boolean on) {
    rehearsing = on;
  }

  /** The orders for the calls that follow. Otherwise each call takes the first. */
  public void choose(IterationOrders orders) {
    chosenOrders = orders;
  }

  /** What the process has printed since this was last asked. */
  public String takePrinted() {
    if (printed == null) {
      return "";
    }
    String text = printed.toString(StandardCharsets.UTF_8);
    printed.reset();
    return text;
  }

  public CanonicalForm form() {
    if (form == null) {
      form = protocol.forms.ofProcess(target);
    }
    return form;
  }

  /** Names the first field in which this process differs from a form. */
  public String difference(CanonicalForm other) {
    return protocol.forms.difference(target, other);
  }

  /** Each field's form. */
  public Map<String, CanonicalForm> formsOfFields() {
    Map<String, CanonicalForm> forms = new LinkedHashMap<>();
    Describer.fieldsOf(target)
        .forEach((name, value) -> forms.put(name, protocol.forms.ofProcess(value)));
    return forms;
  }

  /** Each field in words. */
  public Map<String, String> describeFields() {
    Map<String, String> texts = new LinkedHashMap<>();
    Describer.fieldsOf(target).forEach((name, value) -> texts.put(name, Describer.describe(value)));
    return texts;
  }

  @Override
  public void start(Network<@Nullable Object> network) {
    step(network, target::start);
  }

  @Override
  public boolean holdsAtStart() {
    return ask("holdsAtStart", target::holdsAtStart);
  }

  @Override
  public void request(Network<@Nullable Object> network) {
    step(network, target::request);
  }

  @Override
  public void receive(int from, @Nullable Object message, Network<@Nullable Object> network) {
    SealedMessage sealed = (SealedMessage) Objects.requireNonNull(message);
    step(network, guarded -> target.receive(from, sealed.open(), guarded));
  }

  @Override
  public boolean mayEnter() {
    return ask("mayEnter", target::mayEnter);
  }

  @Override
  public void release(Network<@Nullable Object> network) {
    step(network, target::release);
  }

  private void step(Network<@Nullable Object> network, Consumer<Network<@Nullable Object>> code) {
    SendAuditor.GuardedNetwork guarded = sendAuditor.open(rehearsing ? null : network);
    try {
      step(
          () -> {
            code.accept(guarded);
            return true;
          });
    } finally {
      guarded.close();
    }
  }

  final <T> T step(Supplier<T> code) {
    form = null;
    T result =
        protocol.statics.run(
            chosenOrders == null ? new IterationOrders(protocol.forms) : chosenOrders,
            printed,
            code);
    if (!rehearsing) {
      protocol.statics.audit();
      sendAuditor.audit();
    }
    return result;
  }

  /** Puts a question that must change nothing, and must have one answer in every order. */
  final <T> T ask(String name, Supplier<T> question) {
    if (Call.active() != null) {
      return question.get(); // The clock is read in the middle of a send.
    }
    if (rehearsing) {
      return protocol.statics.run(new IterationOrders(protocol.forms), null, question);
    }
    CanonicalForm before = form();
    IterationOrders orders = new IterationOrders(protocol.forms);
    T answer = protocol.statics.run(orders, name.equals("mayEnter") ? printed : null, question);
    while (orders.next()) {
      if (!Objects.equals(answer, answerOrNull(orders, question))) {
        throw orders.disagreement();
      }
    }
    protocol.statics.audit();
    if (!protocol.forms.ofProcess(target).equals(before)) {
      throw new Refusal(
          name
              + "() changes "
              + protocol.forms.difference(target, before)
              + ". It is a question, which"
              + " may be asked any number of times. Make the change in the step that causes it.");
    }
    sendAuditor.audit();
    return answer;
  }

  private <T> @Nullable T answerOrNull(IterationOrders orders, Supplier<T> question) {
    try {
      return protocol.statics.run(orders, null, question);
    } catch (RuntimeException | AssertionError e) {
      return null;
    }
  }
}
