package lamport.prover.inference;

import java.util.ArrayList;
import java.util.List;
import lamport.io.proof.MutexProof.BreakingStep;
import lamport.io.proof.MutexProof.ExecutedLine;
import lamport.io.proof.MutexProof.ProofGap;
import lamport.prover.protocol.KindTest.AnyOfKinds;
import lamport.prover.protocol.Lemma;
import lamport.prover.protocol.PairTerm;
import lamport.prover.protocol.PairTerm.IdOrder;
import lamport.prover.protocol.PairTerm.InFlight;
import lamport.prover.protocol.PairTerm.MessagePart;
import lamport.prover.protocol.PairTerm.OwnState;
import lamport.prover.protocol.ProofSetting;
import lamport.translator.expr.Atom.Read;
import lamport.translator.system.Transition;

/**
 * Describes the step at which a proof stops, with the same p and q as the clause that it breaks.
 */
record GapText(ProofSetting setting, BrokenState state) {
  ProofGap gap() {
    Lemma lemma = state.lemma();
    boolean isActorP =
        state.after().stream()
            .filter(pair -> lemma != null && pair.breaks(lemma))
            .allMatch(PairValues::isFromActor);
    List<String> before = facts(state.before(), isActorP);
    if (!before.isEmpty()) {
      before.add(0, "there are " + state.processes() + " processes");
    }
    List<String> after = new ArrayList<>(facts(state.after(), isActorP));
    after.removeAll(before);
    List<ExecutedLine> lines =
        state.lines().stream()
            .filter(line -> line.number() > 0)
            .map(line -> new ExecutedLine(line.path(), line.number()))
            .toList();
    String reason =
        lemma != null
            ? "this step breaks a clause that the proof needs: " + new LemmaText(setting).of(lemma)
            : "no invariant was found that rules out a step in which " + state.fault();
    return new ProofGap(
        reason,
        new BreakingStep(step(isActorP ? "p" : "q", isActorP ? "q" : "p"), before, after, lines));
  }

  private String step(String actor, String other) {
    Transition step = state.query().step();
    String peer = state.query().isWithPeer() ? other : "a third process";
    return switch (step.trigger()) {
      case START -> state.lemma() == null ? actor + " starts" : "p and q start";
      case REQUEST -> actor + " requests";
      case ENTER -> actor + " tries to enter";
      case RELEASE -> actor + " releases";
      case APP_SEND -> actor + " sends an application message to " + peer;
      case RECEIVE -> {
        StringBuilder text =
            new StringBuilder(
                actor
                    + " receives "
                    + setting.system().kinds().get(step.received()).name()
                    + " from "
                    + peer);
        state
            .received()
            .forEach(
                (part, value) -> {
                  if (setting.terms().contains(new MessagePart(0, part))) {
                    text.append(", with ")
                        .append(part.name().isEmpty() ? "the value" : part.name().substring(1))
                        .append(" = ")
                        .append(value);
                  }
                });
        yield text.toString();
      }
    };
  }

  /** What is true of the first pair that has the actor on the given side. */
  private List<String> facts(List<PairValues> pairs, boolean isActorP) {
    LemmaText words = new LemmaText(setting);
    List<String> facts = new ArrayList<>();
    pairs.stream()
        .filter(pair -> pair.messages() == 0 && pair.isFromActor() == isActorP)
        .limit(1)
        .forEach(
            pair -> {
              for (int at = 0; at < pair.terms().length; at++) {
                PairTerm term = setting.terms().get(at);
                long value = pair.terms()[at];
                if (term instanceof OwnState own && !own.isTruth()) {
                  facts.add(words.of(term, false) + " = " + value);
                } else if (isWorthSaying(term, value != 0)) {
                  facts.add(words.of(term, value == 0));
                }
              }
            });
    return facts;
  }

  /** Of a variable with several values only the one that it has is named. */
  private boolean isWorthSaying(PairTerm term, boolean isTrue) {
    if (term instanceof OwnState own) {
      return isTrue
          || own.value().atoms().stream()
              .noneMatch(atom -> atom instanceof Read read && read.variable().values().size() > 2);
    }
    return term instanceof IdOrder
        || (term instanceof InFlight in
            && in.test() instanceof AnyOfKinds any
            && (any.kinds().size() == 1) == isTrue);
  }
}
