package lamport.prover.protocol;

import static lamport.prover.protocol.SmtScript.*;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import lamport.prover.protocol.ExprEncoder.Binding;
import lamport.prover.protocol.PairTerm.FollowedBy;
import lamport.prover.protocol.PairTerm.IdOrder;
import lamport.prover.protocol.PairTerm.InFlight;
import lamport.prover.protocol.PairTerm.IsKind;
import lamport.prover.protocol.PairTerm.MessagePart;
import lamport.prover.protocol.PairTerm.Numeral;
import lamport.prover.protocol.PairTerm.OwnState;
import lamport.prover.protocol.PairTerm.TwiceInFlight;
import lamport.prover.protocol.SymbolicChannel.ChannelChange;
import lamport.prover.protocol.SymbolicChannel.SymbolicMessage;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.StateVariable;
import lamport.translator.system.Transition;
import lamport.translator.system.Transition.Emission;
import lamport.translator.system.Trigger;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A process in any state, about to take a step, with as many other processes as a query needs. */
final class StepScenario {
  /** Another process, with its channels to and from the one that takes the step. */
  record Neighbour(String id, SymbolicChannel incoming, SymbolicChannel outgoing) {}

  final ExprEncoder encoder;
  final String actor;

  /** The pairs in the state before the step, of which the lemmas may be assumed. */
  final List<SymbolicPair> before = new ArrayList<>();

  private final ProofSetting setting;
  private final Transition step;
  private final SmtScript script;
  private final Binding binding;
  private final @Nullable String peer;
  private final @Nullable ChannelChange fromPeer;

  StepScenario(ProofSetting setting, Transition step) {
    this.setting = setting;
    this.step = step;
    encoder = new ExprEncoder(setting.system().table());
    script = encoder.script;
    actor = encoder.newProcess();
    String other = step.trigger().hasPeer() ? encoder.newPeerOf(actor) : null;
    ChannelChange delivery =
        other == null ? null : SymbolicChannel.any(script, setting, step.received());
    peer = other;
    fromPeer = delivery;
    binding =
        new Binding(
            actor,
            other == null ? Map.of() : Map.of(Symbol.PEER, other),
            delivery == null || step.received() < 0 ? Map.of() : delivery.taken().parts());
    script.assume(encoder.truth(step.isInPhase(), binding));
  }

  /**
   * A truth value of the process that takes the step. {@link Symbol#INDEX} is the given process.
   */
  String own(Expr value, String index) {
    return encoder.truth(value, binding.with(Symbol.INDEX, index));
  }

  String own(Expr value) {
    return encoder.truth(value, binding);
  }

  String ownNumber(Expr value) {
    return encoder.number(value, binding);
  }

  /** Names the numbers in the message that the step takes. */
  Map<StateVariable, String> received() {
    Map<StateVariable, String> parts = new LinkedHashMap<>(binding.message());
    parts.replaceAll((part, term) -> script.define("Int", term));
    return parts;
  }

  Binding stateOf(String process) {
    return new Binding(process, Map.of(), Map.of());
  }

  /** The id of any process but the one that takes the step. It may be the peer's. */
  String newOther() {
    String other = encoder.newProcess();
    script.assume(apply("distinct", other, actor));
    return other;
  }

  /** Assumes the lemmas of a process and the actor. Its state is not tied to that of any other. */
  Neighbour meet(String process) {
    if (step.trigger() == Trigger.START) {
      return new Neighbour(process, SymbolicChannel.empty(setting), SymbolicChannel.empty(setting));
    }
    Neighbour neighbour = new Neighbour(process, anyChannel().before(), anyChannel().before());
    addPairs(before, neighbour, false, UnaryOperator.identity());
    return neighbour;
  }

  /** Assumes the lemmas of the peer and the actor, if the step has a peer. */
  void meetPeer() {
    if (peer != null && fromPeer != null) {
      addPairs(
          before,
          new Neighbour(peer, fromPeer.before(), anyChannel().before()),
          false,
          UnaryOperator.identity());
    }
  }

  /**
   * Takes the step, and returns the pairs of the actor and one other process afterwards. That is
   * the peer, or any third process. For the start, both processes start.
   */
  List<SymbolicPair> take(boolean isWithPeer) {
    script.assume(own(step.isAllowed()));
    List<SymbolicPair> after = new ArrayList<>();
    if (step.trigger() == Trigger.START) {
      String other = newOther();
      SymbolicChannel empty = SymbolicChannel.empty(setting);
      Neighbour started =
          new Neighbour(
              other, withSends(empty, stateOf(other), actor), withSends(empty, binding, other));
      addPairs(after, started, true, step::after);
      return after;
    }
    String other = isWithPeer ? Objects.requireNonNull(peer) : newOther();
    ChannelChange incoming = isWithPeer ? Objects.requireNonNull(fromPeer) : anyChannel();
    ChannelChange outgoing = anyChannel();
    addPairs(
        before,
        new Neighbour(other, incoming.before(), outgoing.before()),
        false,
        UnaryOperator.identity());
    if (!isWithPeer && peer != null && fromPeer != null) {
      script.assume(apply("distinct", other, peer));
      // Of the channel from a third process, only the message that arrives matters.
      SymbolicChannel arriving =
          fromPeer.before().knowing(step.received() < 0 ? List.of() : List.of(fromPeer.taken()));
      addPairs(
          before,
          new Neighbour(peer, arriving, anyChannel().before().knowing(List.of())),
          false,
          UnaryOperator.identity());
    }
    addPairs(
        after,
        new Neighbour(other, incoming.after(), withSends(outgoing.after(), binding, other)),
        true,
        UnaryOperator.identity());
    boolean searchesForACell =
        step.next().entrySet().stream()
            .anyMatch(
                update ->
                    update.getKey().isPerProcess()
                        && update.getValue().atoms().stream()
                            .anyMatch(Aggregate.class::isInstance));
    for (String witness : searchesForACell ? encoder.witnessesOf(actor) : List.<String>of()) {
      // What the step stores then depends on some further process, so its lemmas may be needed.
      Neighbour further =
          new Neighbour(
              witness,
              anyChannel().before().knowing(List.of()),
              anyChannel().before().knowing(List.of()));
      addPairs(before, further, false, UnaryOperator.identity());
    }
    return after;
  }

  private ChannelChange anyChannel() {
    return SymbolicChannel.any(script, setting, -1);
  }

  private SymbolicChannel withSends(SymbolicChannel channel, Binding sender, String addressee) {
    Binding toAddressee = sender.with(Symbol.INDEX, addressee);
    SymbolicChannel longer = channel;
    for (Emission send : step.sends()) {
      Map<StateVariable, String> parts = new LinkedHashMap<>();
      for (StateVariable part : setting.system().parts()) {
        if (!part.isFinite()) {
          parts.put(part, encoder.number(send.part(part), toAddressee));
        }
      }
      longer = longer.plus(setting, encoder.truth(send.guard(), toAddressee), send.kind(), parts);
    }
    return longer;
  }

  /** Adds the actor and a neighbour in both orders, without a message and with each known one. */
  private void addPairs(
      List<SymbolicPair> pairs,
      Neighbour neighbour,
      boolean isAfterStep,
      UnaryOperator<Expr> ofNeighbour) {
    String differ = apply("distinct", actor, neighbour.id);
    for (boolean isFromActor : new boolean[] {true, false}) {
      List<String> ids = isFromActor ? List.of(actor, neighbour.id) : List.of(neighbour.id, actor);
      List<SymbolicChannel> channels =
          isFromActor
              ? List.of(neighbour.outgoing, neighbour.incoming)
              : List.of(neighbour.incoming, neighbour.outgoing);
      List<String> terms = new ArrayList<>();
      for (PairTerm term : setting.terms()) {
        String formula = "";
        if (term instanceof IdOrder) {
          formula = apply("<", ids.get(0), ids.get(1));
        } else if (term instanceof Numeral numeral) {
          formula = number(numeral.value());
        } else if (term instanceof InFlight in) {
          formula = channels.get(in.side()).all().meets(in.test());
        } else if (term instanceof TwiceInFlight twice) {
          formula = apply(">", channels.get(twice.side()).counts().get(twice.kind()), "1");
        } else if (term instanceof OwnState own) {
          boolean isActor = isFromActor == (own.side() == 0);
          Expr value =
              !isActor
                  ? ofNeighbour.apply(own.value())
                  : isAfterStep ? step.after(own.value()) : own.value();
          Binding owner =
              (isActor ? binding : stateOf(neighbour.id))
                  .with(Symbol.INDEX, ids.get(1 - own.side()));
          formula = own.isTruth() ? encoder.truth(value, owner) : encoder.number(value, owner);
        }
        terms.add(script.define(term.isTruth() ? "Bool" : "Int", formula));
      }
      addPair(pairs, differ, terms, List.of(), isFromActor);
      List<SymbolicMessage> messages = channels.get(0).messages();
      for (int m = 0; m < messages.size(); m++) {
        addPair(
            pairs,
            and(differ, messages.get(m).exists()),
            terms,
            List.of(messages.get(m)),
            isFromActor);
        for (int n = 0; n < messages.size() && !setting.isReordering(); n++) {
          addPair(
              pairs,
              and(differ, channels.get(0).areInOrder(m, n)),
              terms,
              List.of(messages.get(m), messages.get(n)),
              isFromActor);
        }
      }
    }
  }

  private void addPair(
      List<SymbolicPair> pairs,
      String exists,
      List<String> ofProcesses,
      List<SymbolicMessage> messages,
      boolean isFromActor) {
    List<String> terms = new ArrayList<>(ofProcesses);
    for (int at = 0; at < terms.size(); at++) {
      PairTerm term = setting.terms().get(at);
      if (!term.fits(messages.size())) {
        terms.set(at, "");
      } else if (term instanceof IsKind is) {
        terms.set(at, messages.get(is.message()).isKind().get(is.kind()));
      } else if (term instanceof FollowedBy later) {
        terms.set(at, script.define("Bool", messages.get(0).later().meets(later.test())));
      } else if (term instanceof MessagePart number) {
        terms.set(
            at,
            script.define(
                "Int",
                Objects.requireNonNull(messages.get(number.message()).parts().get(number.part()))));
      }
    }
    if (!exists.equals(FALSE)) {
      pairs.add(
          new SymbolicPair(script.define("Bool", exists), messages.size(), terms, isFromActor));
    }
  }
}
