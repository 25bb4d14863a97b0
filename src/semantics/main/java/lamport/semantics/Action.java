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
  /** What an action does to the network. The engines go by this, and never by the verb. */
  public enum NetworkEffect {
    /** A process acts by itself. */
    LOCAL,
    /** The process sends an application message to a peer. */
    SEND,
    /**
     * The process contacts a peer outside the system, as by the paper's phone call. That takes no
     * time.
     */
    CALL,
    RECEIVE,
    /** The process receives a message, which also stays in its channel. */
    RECEIVE_COPY,
    LOSE,
    /** The process's timer fires. That uses up the budget only if another fair step is enabled. */
    TIMEOUT,
    /** The process stops, and no message reaches it any more. */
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

  /**
   * An {@link Effect} or a {@link Handler} in a common form. It returns the message for the step's
   * peer, if there is one.
   */
  public static final class Code {
    // Exactly one of these is set. Wrapping them in a common interface would double the calls.
    private final @Nullable Effect<Object> effect;
    private final @Nullable Handler<Object> handler;
    private final @Nullable Function<Object, Object> forPeer;

    private Code(
        @Nullable Effect<Object> effect,
        @Nullable Handler<Object> handler,
        @Nullable Function<Object, Object> forPeer) {
      this.effect = effect;
      this.handler = handler;
      this.forPeer = forPeer;
    }

    @Nullable Object run(
        Object process, int from, @Nullable Object message, Network<@Nullable Object> network) {
      if (handler != null) {
        handler.receive(process, from, message, network);
      } else if (effect != null) {
        effect.run(process, network);
      }
      return forPeer == null ? null : forPeer.apply(process);
    }
  }

  /** For processes that have nothing to do as they start. */
  public static final Action QUIET_START = new Builder<>(NetworkEffect.LOCAL, "starts").build();

  public static final Action LOSE =
      new Builder<>(NetworkEffect.LOSE, "loses").shownAs("LOST:").spends(Bound.LOSE).build();

  /**
   * Drops a message whose sender has crashed, so that a crash can cut a broadcast short. A FIFO
   * channel loses its newest message first, so the messages that do arrive have no gap.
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

  /** The process becomes a new object with its {@code @Durable} fields, and starts again. */
  public static final Action RESTART =
      new Builder<>(NetworkEffect.LOCAL, "restarts")
          .shownAs("RESTARTS")
          .in(Phase.IDLE)
          .spends(Bound.RESTARTS)
          .build();

  public final NetworkEffect kind;

  /** The action's name in a saved run, such as "requests". It is unique within a problem. */
  public final String verb;

  /** The action's name in a report. {@link #captionIfThrown} is used instead if the step threw. */
  public final String caption;

  public final String captionIfThrown;

  /**
   * Whether weak fairness applies: if the action stays enabled, it is eventually taken. Requests
   * and faults are not fair, since they need never happen.
   */
  public final boolean isFair;

  /** Whether it is a request. Each process may take each such action {@link Bound#ROUNDS} times. */
  public final boolean startsRound;

  /** The bound on how often a run may take this action, if there is one. */
  public final @Nullable Bound budget;

  /**
   * A second bound, which this action does not spend. Once that is used up, the action is disabled.
   */
  public final @Nullable Bound endsWith;

  /**
   * Whether it takes only messages whose sender has crashed, and on a FIFO channel the newest
   * first.
   */
  public final boolean followsCrash;

  /** The phases in which it may be taken, as a set of {@linkplain Phase#bit bits}. */
  final int phases;

  final @Nullable Phase next;

  /**
   * The name of the process's method that says whether the action is enabled, or an empty string.
   */
  public final String preconditionName;

  final @Nullable Predicate<Object> precondition;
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

  /** Declares the ordinary delivery of a message, which is fair. */
  public static <P> Action deliver(Handler<P> code) {
    return Action.<P>of(NetworkEffect.RECEIVE, "receives")
        .shownAs("gets")
        .handles(code)
        .fair()
        .build();
  }

  /** Declares the fault that delivers a message and leaves it in the channel to arrive again. */
  public static <P> Action duplicate(Handler<P> code) {
    Builder<P> fault = Action.<P>of(NetworkEffect.RECEIVE_COPY, "receives and keeps").handles(code);
    return fault.shownAs("gets").spends(Bound.DUPLICATE).build();
  }

  /** Declares the timeout of a {@link Timed} process. A problem has at most one. */
  public static <P> Action timeout(Function<P, Timed<@Nullable Object>> timer) {
    return Action.<P>of(NetworkEffect.TIMEOUT, "times out")
        .when("isTimerSet", process -> timer.apply(process).isTimerSet())
        .runs((process, network) -> timer.apply(process).onTimeout(network))
        .spends(Bound.TIMEOUTS)
        .fair()
        .build();
  }

  /**
   * Whether it happens to a process, as a restart or a jump of its time does, and is no choice of
   * the protocol.
   */
  public boolean isLocalFault() {
    return kind == NetworkEffect.LOCAL && budget != null && budget.isFault();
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
   * Whether it is an event in the paper's sense, which a clock can stamp. Entering the critical
   * section does not count as one.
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
    private @Nullable Predicate<Object> precondition;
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

    /**
     * Enables the action only where a test is true. The test must change nothing, and {@code name}
     * is the process's method that it calls.
     */
    public Builder<P> when(String name, Predicate<P> test) {
      require(!kind.takesMessage(), "a message can arrive at any time");
      preconditionName = name;
      precondition = (Predicate<Object>) test;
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
      effect = new Code((Effect<Object>) code, null, null);
      return this;
    }

    /**
     * Sets the code that makes the message for the peer. The message is not copied, so it must be
     * immutable.
     */
    public Builder<P> tells(Function<P, Object> code) {
      require(kind.contactsPeer(), "it has no peer");
      effect = new Code(null, null, (Function<Object, Object>) code);
      return this;
    }

    /**
     * Sets the code that handles a message. In a {@code CALL} it runs on the peer, which must not
     * send.
     */
    public Builder<P> handles(Handler<P> code) {
      require(
          kind == NetworkEffect.CALL || (kind.takesMessage() && kind != NetworkEffect.LOSE),
          "nothing arrives");
      handler = new Code(null, (Handler<Object>) code, null);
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

    /** Rejects a declaration that the engines would interpret wrongly. */
    private void require(boolean isSound, String cause) {
      if (!isSound) {
        throw new IllegalArgumentException("'" + verb + "' cannot be declared so: " + cause);
      }
    }
  }
}
