package lamport.checker.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import lamport.checker.heap.CanonicalForm;
import lamport.checker.heap.Canonicalizer;
import lamport.checker.heap.Copier;
import lamport.checker.heap.Describer;
import lamport.checker.heap.ObjectGraph;
import lamport.checker.heap.SpentNetwork;
import lamport.model.Network;
import lamport.semantics.Problem;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Turns what one process sends into {@link SealedMessage}s, and refuses the protocol if it changes
 * a message after sending it.
 */
final class SendAuditor {
  /**
   * How many recent messages are checked. A change to an older one goes unreported, which is
   * harmless because the receiver gets a copy.
   */
  private static final int WATCHED = 32;

  private record Sent(Object message, ObjectGraph graph, int call) {}

  /** The network that is passed to one call, and is valid only during that call. */
  final class GuardedNetwork implements Network<@Nullable Object>, SpentNetwork {
    private final @Nullable Network<@Nullable Object> network;
    private boolean open = true;

    private GuardedNetwork(@Nullable Network<@Nullable Object> network) {
      this.network = network;
    }

    @Override
    public void send(int to, @Nullable Object message) {
      if (to < 0 || to >= processes) {
        throw Call.current()
            .refuseHere(
                String.format(
                    "P%s sends to process %s, which does not exist. With %s processes the ids run"
                        + " from 0 to %s.",
                    self, to, processes, processes - 1));
      }
      if (!isDiscarding()) {
        passOn(message, 1, (real, copy) -> real.send(to, copy));
      }
    }

    @Override
    public void broadcast(@Nullable Object message) {
      if (!isDiscarding()) {
        passOn(message, processes - 1, Network::broadcast);
      }
    }

    private boolean isDiscarding() {
      return open && network == null && !watchesReplayed;
    }

    private void passOn(
        @Nullable Object message,
        int copies,
        BiConsumer<Network<@Nullable Object>, @Nullable SealedMessage> how) {
      Runnable sending =
          () -> {
            SealedMessage sealed = accept(message);
            if (network != null) {
              how.accept(network, sealed);
            }
          };
      if (record == null) {
        sending.run();
      } else {
        record.send(copies, sending);
      }
    }

    void close() {
      open = false;
    }

    private @Nullable SealedMessage accept(@Nullable Object message) {
      if (!open) {
        throw Call.current()
            .refuseHere(
                "a Network is used after the call that it was passed to. Send through the one that"
                    + " the present call was given.");
      }
      try {
        return seal(message, network != null);
      } catch (Refusal refusal) {
        throw Call.current().refuseHere(String.valueOf(refusal.getMessage()));
      }
    }
  }

  private final Canonicalizer forms;

  private final Problem problem;
  private final int self;
  private final int processes;
  private final @Nullable StepRecord record;
  private final List<Sent> sent = new ArrayList<>();
  private boolean watchesReplayed;

  /** How many calls have been given a network. */
  private int calls;

  SendAuditor(GuardedProtocol protocol, int self, int processes, @Nullable StepRecord record) {
    this.record = record;
    forms = protocol.forms;
    problem = protocol.problem;

    this.self = self;
    this.processes = processes;
  }

  /** If the network is null, as in a replay, messages are not delivered. */
  GuardedNetwork open(@Nullable Network<@Nullable Object> network) {
    calls++;
    return new GuardedNetwork(network);
  }

  /** Sets whether the messages of replayed steps are watched for changes. */
  void watchReplayed(boolean on) {
    watchesReplayed = on;
  }

  /**
   * Forgets the latest call's messages that share no state with the process, since it can never
   * change those. Returns whether any of that call's messages are left.
   */
  boolean keepOnlyReachableFrom(Object process) {
    if (watchesLatestCall()) {
      ObjectGraph reachable = forms.readProcess(process);
      sent.removeIf(one -> one.call == calls && !one.graph.sharesStateWith(reachable));
    }
    return watchesLatestCall();
  }

  private boolean watchesLatestCall() {
    return !sent.isEmpty() && sent.get(sent.size() - 1).call == calls;
  }

  void audit() {
    for (int at = 0; at < sent.size(); at++) {
      Sent one = sent.get(at);
      if (!forms.isFormOfMessage(one.graph.form, one.message)) {
        String now = " (it is now " + Describer.describe(problem.ownPartOf(one.message)) + "). ";
        throw new Refusal(
            problem.offersMessages()
                ? "a stamp is changed after it was returned"
                    + now
                    + "An event keeps its stamp for good. Return a new object each time, with copies of any arrays or collections in it."
                : "a message is changed after it was sent"
                    + now
                    + "A real network would have delivered it as it was. Send a new object each"
                    + " time, with copies of any arrays or collections in it.");
      }
    }
  }

  private CanonicalForm watch(Object message) {
    ObjectGraph graph = forms.readMessage(message);
    sent.add(new Sent(message, graph, calls));
    if (sent.size() > WATCHED) {
      sent.remove(0);
    }
    return graph.form;
  }

  private @Nullable SealedMessage seal(@Nullable Object message, boolean travels) {
    boolean immutable = Copier.isImmutable(message);
    if (immutable && !travels) {
      return null;
    }
    CanonicalForm form = message == null || immutable ? forms.ofMessage(message) : watch(message);
    // Even an immutable record needs a trial copy, because its constructor may alter the values
    // that it is given.
    if (!travels
        || message == null
        || (Copier.hasImmutableClass(message) && !(message instanceof Record))) {
      return travels ? new SealedMessage(form, message) : null;
    }
    Object copy = Copier.copy(message);
    if (!forms.isFormOfMessage(form, copy)) {
      throw new Refusal(
          "a copy of the message "
              + Describer.describe(message)
              + " differs from it. If a record's"
              + " constructor changes its arguments, do that before calling it.");
    }
    return new SealedMessage(form, copy);
  }
}
