package lamport.prover.inference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import lamport.prover.protocol.KindTest;
import lamport.prover.protocol.KindTest.AnyOfKinds;
import lamport.prover.protocol.KindTest.KindPair;
import lamport.prover.protocol.PairTerm;
import lamport.prover.protocol.PairTerm.FollowedBy;
import lamport.prover.protocol.PairTerm.IdOrder;
import lamport.prover.protocol.PairTerm.InFlight;
import lamport.prover.protocol.PairTerm.IsKind;
import lamport.prover.protocol.PairTerm.MessagePart;
import lamport.prover.protocol.PairTerm.Numeral;
import lamport.prover.protocol.PairTerm.OwnState;
import lamport.prover.protocol.PairTerm.TwiceInFlight;
import lamport.prover.protocol.ProofSetting;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.system.SystemState;
import lamport.translator.system.SystemState.Packet;
import lamport.translator.system.SystemState.SystemStep;
import lamport.translator.system.Trigger;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Takes short random runs of a translated protocol, each from a state that showed something new.
 */
final class RunSampler {
  private static final int LONGEST_CHANNEL = 8;

  private final ProofSetting setting;
  private final SampleSet samples;
  private final Random random = new Random(1);
  private final List<SystemState> starts = new ArrayList<>();

  /** Whether some run has granted a request. */
  boolean hasGranted;

  /** A side condition that some run has broken, so that nothing can be proved. */
  @Nullable SideCondition broken;

  RunSampler(ProofSetting setting, SampleSet samples) {
    this.setting = setting;
    this.samples = samples;
  }

  void sample(int steps) {
    for (int processes = 2; processes <= 3; processes++) {
      start(processes);
    }
    for (int left = steps; left > 0 && broken == null; ) {
      int recent = Math.max(0, starts.size() - 1 - random.nextInt(100));
      left -=
          1
              + walk(
                  new SystemState(
                      starts.get(random.nextBoolean() ? random.nextInt(starts.size()) : recent)));
    }
  }

  private void start(int processes) {
    SystemState state = new SystemState(setting.system(), processes);
    for (int process = 0; process < processes; process++) {
      SystemStep step = new SystemStep(setting.system().start(), process, process, 0);
      if (breaksSideCondition(state, step)) {
        return;
      }
      state.take(step);
    }
    for (int p = 0; p < processes; p++) {
      for (int q = 0; q < processes; q++) {
        if (p != q) {
          record(state, p, q);
        }
      }
    }
    starts.add(state);
  }

  /**
   * Each run favours some steps and starves others, since rare states need that. Returns its
   * length.
   */
  private int walk(SystemState state) {
    Map<List<Integer>, Double> weights = new HashMap<>();
    int length = 5 + random.nextInt(30);
    for (int taken = 0; taken < length; taken++) {
      SystemStep chosen = null;
      double total = 0;
      for (SystemStep step : state.candidates(setting.isReordering())) {
        Trigger trigger = step.transition().trigger();
        double weight =
            weights.computeIfAbsent(
                List.of(trigger.ordinal(), step.process(), step.peer()),
                key ->
                    Math.pow(0.01, random.nextDouble())
                        * (trigger == Trigger.APP_SEND ? 0.1 * random.nextInt(2) : 1));
        boolean isFull =
            trigger == Trigger.APP_SEND
                && state.channel(step.process(), step.peer()).size() >= LONGEST_CHANNEL;
        if (weight > 0 && !isFull && state.isAllowed(step)) {
          total += weight;
          chosen = random.nextDouble() * total < weight ? step : chosen;
        }
      }
      if (chosen == null || breaksSideCondition(state, chosen)) {
        return taken;
      }
      state.take(chosen);
      hasGranted |= chosen.transition().trigger() == Trigger.ENTER;
      int actor = chosen.process();
      int other = (actor + 1 + random.nextInt(state.processes - 1)) % state.processes;
      boolean isNew = record(state, actor, other);
      if (record(state, other, actor) || isNew) {
        starts.add(new SystemState(state));
      }
    }
    return length;
  }

  private boolean breaksSideCondition(SystemState state, SystemStep step) {
    broken = broken != null ? broken : state.brokenBy(step);
    return broken != null;
  }

  /** Returns whether the pair shows something new. */
  private boolean record(SystemState state, int p, int q) {
    List<PairTerm> terms = setting.terms();
    List<List<Packet>> channels = List.of(state.channel(p, q), state.channel(q, p));
    long[] values = new long[terms.size()];
    for (int at = 0; at < values.length; at++) {
      PairTerm term = terms.get(at);
      if (term instanceof IdOrder) {
        values[at] = p < q ? 1 : 0;
      } else if (term instanceof Numeral numeral) {
        values[at] = numeral.value();
      } else if (term instanceof OwnState own) {
        values[at] =
            state
                .of(own.side() == 0 ? p : q)
                .set(Symbol.INDEX, own.side() == 0 ? q : p)
                .of(own.value());
      } else if (term instanceof InFlight in) {
        values[at] = meets(channels.get(in.side()), 0, in.test()) ? 1 : 0;
      } else if (term instanceof TwiceInFlight twice) {
        values[at] =
            channels.get(twice.side()).stream().filter(one -> one.kind() == twice.kind()).count()
                    > 1
                ? 1
                : 0;
      }
    }
    boolean isNew = samples.add(new PairValues(0, values, true));
    List<Packet> channel = channels.get(0);
    for (int m = 0; m < channel.size(); m++) {
      setMessage(values, 0, channel, m);
      isNew |= samples.add(new PairValues(1, values, true));
      for (int n = m + 1; n < channel.size() && !setting.isReordering(); n++) {
        setMessage(values, 1, channel, n);
        samples.add(new PairValues(2, values, true));
      }
    }
    return isNew;
  }

  private void setMessage(long[] values, int which, List<Packet> channel, int position) {
    for (int at = 0; at < values.length; at++) {
      PairTerm term = setting.terms().get(at);
      if (term instanceof IsKind is && is.message() == which) {
        values[at] = channel.get(position).kind() == is.kind() ? 1 : 0;
      } else if (term instanceof FollowedBy later && which == 0) {
        values[at] = meets(channel, position + 1, later.test()) ? 1 : 0;
      } else if (term instanceof MessagePart number && number.message() == which) {
        values[at] = channel.get(position).parts()[number.part().slot()];
      }
    }
  }

  private static boolean meets(List<Packet> channel, int from, KindTest test) {
    for (int at = from; at < channel.size(); at++) {
      int kind = channel.get(at).kind();
      if (test instanceof KindPair pair && (kind == pair.first() || kind == pair.second())) {
        return kind == pair.first();
      } else if (test instanceof AnyOfKinds any && any.kinds().contains(kind)) {
        return true;
      }
    }
    return false;
  }
}
