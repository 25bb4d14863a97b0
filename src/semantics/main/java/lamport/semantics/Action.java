package lamport.semantics;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import lamport.model.Network;
import lamport.model.Timed;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One kind of step that a {@link Problem} allows: when it is enabled, and which code it runs. */
public final class Action {
  /** What an action does to the network. The engines interpret this, and never the verb. */
  public enum NetworkEffect {
    /** A process acts by itself. */
    LOCAL,
    /** It sends an application message to a peer. */
    SEND,
    /** It tells a peer something outside the system, which arrives at once. */
    CALL,
    RECEIVE,
    /** It receives a message, which also stays in its channel. */
    RECEIVE_COPY,
    LOSE,
    /** Its timer fires: for free if no other fair step is enabled, and else out of its budget. */
    TIMEOUT,
    /** It stops, and nothing reaches it any more. */
    CRASH;

    public boolean takesMessage() {
      return this == RECEIVE || this == RECEIVE_COPY || this == LOSE;
    }

    public boolean contactsPeer() {
      return this == SEND || this == CALL;
    }
  }

  /** What a process does by itself. */
  public interface Effect<P> {
    void run(P process, Network<@Nullable Object> network);
  }

  /** What a process does with a message. */
  public interface Handler<P> {
    void receive(P process, int from, @Nullable Object message, Network<@Nullable Object> network);
  }

  /** Any of a process's code. It returns the message for the step's peer, if there is one. */
  public interface Code {
    @Nullable Object run(
        Object process, int from, @Nullable Object message, Network<@Nullable Object> network);
  }

  /** For processes that have nothing to do as they start. */
  public static final Action QUIET_START = new Builder<>(NetworkEffect.LOCAL, "starts").build();

  public static final Action LOSE =
      new Builder<>(NetworkEffect.LOSE, "loses").shownAs("LOST:").spends(Bound.LOSE).build();

  /**
   * What a crashed process has sent need not arrive, so a crash can cut a broadcast short. A FIFO
   * channel loses its newest message first, and so never has a gap.
   */
  public static final Action MISS =
      new Builder<>(NetworkEffect.LOSE, "misses")
          .shownAs("NEVER GETS")
          .afterCrashOfSender()
          .build();

  public static final Action CRASH =
      new Builder<>(NetworkEffect.CRASH, "crashes")
          .shownAs("CRASHES")
          .in(Phase.IDLE, Phase.WAITING)
          .leadsTo(Phase.CRASHED)
          .spends(Bound.CRASHES)
          .build();

  public final NetworkEffect kind;

  /** As a saved run has it. Within a problem it names the action. */
  public final String verb;

  /** As a report has it, if the step went well and if it threw. */
  public final String caption;

  public final String captionIfThrown;

  /** Whether a weakly fair run takes it in the end. Nobody has to request, or to fail. */
  public final boolean isFair;

  /** Whether it is a request, of which each process may make {@link Bound#ROUNDS}. */
  public final boolean startsRound;

  /** What limits how often a run may take it. */
  public final @Nullable Bound budget;

  /** Another budget, whose end is the end of this action too. */
  public final @Nullable Bound endsWith;

  /** Whether it takes only what a crashed process has sent, from the channel's far end. */
  public final boolean followsCrash;

  /** The sum of the {@linkplain Phase#bit bits} of those that it may be taken in. */
  final int phases;

  final @Nullable Phase next;

  /** The name of the method that says whether it is enabled; else empty. */
  public final String preconditionName;

  final @Nullable Function<Object, Boolean> precondition;
  final @Nullable Code effect;
  final @Nullable Code handler;

  private Action(Builder<?> built) {
    kind = built.kind;
    verb = built.verb;
    caption = built.caption;
    captionIfThrown = built.captionIfThrown;
    isFair = built.isFair;
    startsRound = built.startsRound;
    budget = built.budget;
    endsWith = built.endsWith;
    followsCrash = built.followsCrash;
    int bits = 0;
    for (Phase phase : built.phases) {
      bits |= phase.bit;
    }
    phases = bits;
    next = built.next;
    preconditionName = built.preconditionName;
    precondition = built.precondition;
    effect = built.effect;
    handler = built.handler;
  }

  /** Starts to declare an action of processes of type P. */
  public static <P> Builder<P> of(NetworkEffect kind, String verb) {
    return new Builder<>(kind, verb);
  }

  /** The usual receipt, which is fair. */
  public static <P> Action deliver(Handler<P> code) {
    return Action.<P>of(NetworkEffect.RECEIVE, "receives")
        .shownAs("gets")
        .handles(code)
        .fair()
        .build();
  }

  /** The same as a fault, which leaves the message to arrive again. */
  public static <P> Action duplicate(Handler<P> code) {
    Builder<P> fault = Action.<P>of(NetworkEffect.RECEIVE_COPY, "receives and keeps").handles(code);
    return fault.shownAs("gets").spends(Bound.DUPLICATE).build();
  }

  /** The step of a {@link Timed} process. A problem has one at most. */
  public static <P> Action timeout(Function<P, Timed<@Nullable Object>> timer) {
    return Action.<P>of(NetworkEffect.TIMEOUT, "times out")
        .when("isTimerSet", process -> timer.apply(process).isTimerSet())
        .runs((process, network) -> timer.apply(process).onTimeout(network))
        .spends(Bound.TIMEOUTS)
        .fair()
        .build();
  }

  /** Whether it grants the resource. */
  public boolean grants() {
    return next == Phase.HOLDING;
  }

  /** Whether it makes its process idle again. */
  public boolean endsRound() {
    return next == Phase.IDLE;
  }

  /**
   * Whether it is an event in the paper's sense, which a clock can stamp. An entry need be none.
   */
  public boolean isEvent() {
    return kind != NetworkEffect.CALL && !grants() && (effect != null || handler != null);
  }

  @Override
  public String toString() {
    return verb;
  }

  /**
   * Unless it is told otherwise, an action is unfair, unlimited, runs no code and keeps the phase.
   */
  @SuppressWarnings("unchecked") // A problem's actions are only taken by its own processes.
  public static final class Builder<P> {
    private final NetworkEffect kind;
    private final String verb;
    private String caption;
    private String captionIfThrown;
    private boolean isFair;
    private boolean startsRound;
    private @Nullable Bound budget;
    private @Nullable Bound endsWith;
    private boolean followsCrash;
    private Set<Phase> phases = EnumSet.of(Phase.IDLE, Phase.WAITING, Phase.HOLDING);
    private @Nullable Phase next;
    private String preconditionName = "";
    private @Nullable Function<Object, Boolean> precondition;
    private @Nullable Code effect;
    private @Nullable Code handler;

    private Builder(NetworkEffect kind, String verb) {
      this.kind = kind;
      this.verb = verb;
      caption = verb;
      captionIfThrown = verb;
    }

    public Builder<P> in(Phase first, Phase... others) {
      require(!kind.takesMessage(), "a message can arrive in any phase");
      phases = EnumSet.of(first, others);
      return this;
    }

    /** The name is that of the method which the test calls. It must change nothing. */
    public Builder<P> when(String name, Predicate<P> test) {
      require(!kind.takesMessage(), "a message can arrive at any time");
      preconditionName = name;
      precondition = process -> test.test((P) process);
      return this;
    }

    public Builder<P> leadsTo(Phase phase) {
      require(
          kind == (phase == Phase.CRASHED ? NetworkEffect.CRASH : NetworkEffect.LOCAL),
          "its kind has no such effect");
      next = phase;
      return this;
    }

    public Builder<P> runs(Effect<P> code) {
      require(kind == NetworkEffect.LOCAL || kind == NetworkEffect.TIMEOUT, "it is not local");
      effect =
          (process, from, message, network) -> {
            code.run((P) process, network);
            return null;
          };
      return this;
    }

    /** What goes to the peer. It is not copied, so it must never change. */
    public Builder<P> tells(Function<P, Object> code) {
      require(kind.contactsPeer(), "it has no peer");
      effect = (process, from, message, network) -> code.apply((P) process);
      return this;
    }

    /** What the receiver does; in a call, the peer, who sends nothing. */
    public Builder<P> handles(Handler<P> code) {
      require(
          kind == NetworkEffect.CALL || (kind.takesMessage() && kind != NetworkEffect.LOSE),
          "nothing arrives");
      handler =
          (process, from, message, network) -> {
            code.receive((P) process, from, message, network);
            return null;
          };
      return this;
    }

    public Builder<P> fair() {
      isFair = true;
      return this;
    }

    public Builder<P> startsRound() {
      require(kind == NetworkEffect.LOCAL, "it is not local");
      startsRound = true;
      return spends(Bound.REQUESTS);
    }

    public Builder<P> spends(Bound bound) {
      budget = bound;
      return this;
    }

    public Builder<P> endsWith(Bound bound) {
      require(kind == NetworkEffect.CALL, "the sleep sets assume that other steps commute");
      endsWith = bound;
      return this;
    }

    private Builder<P> afterCrashOfSender() {
      followsCrash = true;
      return this;
    }

    public Builder<P> shownAs(String words) {
      return shownAs(words, words);
    }

    public Builder<P> shownAs(String words, String ifThrown) {
      caption = words;
      captionIfThrown = ifThrown;
      return this;
    }

    public Action build() {
      require(
          !isFair
              || kind == NetworkEffect.TIMEOUT
              || (budget == null && (kind == NetworkEffect.LOCAL || kind == NetworkEffect.RECEIVE)),
          "only a timeout, or a local step or a receipt with no budget, can be fair");
      require(
          kind != NetworkEffect.TIMEOUT || (isFair && budget != null),
          "a timeout is fair, and has a budget");
      return new Action(this);
    }

    /** What the engines would misread is refused where it is declared. */
    private void require(boolean isSound, String cause) {
      if (!isSound) {
        throw new IllegalArgumentException("'" + verb + "' cannot be declared so: " + cause);
      }
    }
  }
}
