package lamport.prover.protocol;

import static lamport.prover.protocol.SmtScript.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.translator.expr.StateVariable;
import lamport.translator.system.MutexSystem;

/**
 * What a query knows of a channel of any length: how many messages of each kind it has, and a few
 * of the messages. The first of those stands for any message that is still there after the step.
 *
 * @param counts for each kind, how many are in it; only 0 and 1 are told apart if it is FIFO
 */
record SymbolicChannel(List<String> counts, List<SymbolicMessage> messages) {
  /**
   * A message that may be in a channel.
   *
   * @param isKind for each kind, whether it is of that kind
   * @param isFollowedBy for each kind, whether one was sent after it; this counts only under FIFO
   */
  record SymbolicMessage(
      String exists,
      List<String> isKind,
      Map<StateVariable, String> parts,
      List<String> isFollowedBy) {}

  /** A channel before and after a step takes a message out of it, and that message. */
  record ChannelChange(SymbolicChannel before, SymbolicChannel after, SymbolicMessage taken) {}

  static SymbolicChannel empty(MutexSystem system) {
    return new SymbolicChannel(Collections.nCopies(system.kinds().size(), "0"), List.of());
  }

  /** Any channel. If {@code taken} is a kind, a message of that kind can be delivered from it. */
  static ChannelChange any(SmtScript script, MutexSystem system, boolean isReordering, int taken) {
    int kinds = system.kinds().size();
    // A message is known by its position. Position 0 is that of the message which the step takes.
    // For each kind there is the position of the last such message, which is negative for none.
    String kindAt = script.declareFunction("Int");
    Map<StateVariable, String> partsAt = new LinkedHashMap<>();
    system.parts().stream()
        .filter(part -> !part.isFinite())
        .forEach(part -> partsAt.put(part, script.declareFunction("Int")));
    List<String> last = Stream.generate(() -> script.declare("Int")).limit(kinds).toList();
    String staying = script.declare("Int");
    script.assume(apply("distinct", staying, "0"));

    List<String> positions = new ArrayList<>(List.of(staying));
    for (int kind = 0; kind < kinds; kind++) {
      script.assume(
          implies(
              apply(">=", last.get(kind), "0"),
              apply("=", apply(kindAt, last.get(kind)), number(kind))));
      if (!system.kinds().get(kind).isApplication()) {
        positions.add(last.get(kind));
      }
    }
    if (taken >= 0) {
      script.assume(apply("=", apply(kindAt, "0"), number(taken)));
      positions.add("0");
    }
    List<SymbolicMessage> messages = new ArrayList<>();
    for (String at : positions) {
      String exists = script.define("Bool", apply(">=", at, "0"));
      List<String> isKind = new ArrayList<>();
      List<String> isFollowedBy = new ArrayList<>();
      for (int kind = 0; kind < kinds; kind++) {
        isKind.add(script.define("Bool", apply("=", apply(kindAt, at), number(kind))));
        isFollowedBy.add(script.define("Bool", apply("<", at, last.get(kind))));
        script.assume(implies(and(exists, isKind.get(kind)), apply("<=", at, last.get(kind))));
      }
      script.assume(implies(exists, SmtScript.any(isKind)));
      Map<StateVariable, String> parts = new LinkedHashMap<>();
      partsAt.forEach((part, function) -> parts.put(part, apply(function, at)));
      messages.add(new SymbolicMessage(exists, isKind, parts, isFollowedBy));
    }

    List<String> before = new ArrayList<>();
    List<String> after = new ArrayList<>();
    for (int kind = 0; kind < kinds; kind++) {
      // A channel that reorders is a bag, so it may be listed with the message taken first.
      String remains = apply(kind == taken ? ">" : ">=", last.get(kind), "0");
      String count = oneIf(remains);
      if (isReordering) {
        count = script.declare("Int");
        script.assume(and(apply(">=", count, "0"), apply("=", remains, apply(">", count, "0"))));
      }
      after.add(count);
      before.add(kind == taken ? apply("+", count, "1") : count);
    }
    return new ChannelChange(
        new SymbolicChannel(before, messages),
        new SymbolicChannel(after, messages.subList(0, 1)),
        messages.get(messages.size() - 1));
  }

  /** The channel after a message of a kind is sent, if the guard is true. */
  SymbolicChannel plus(SmtScript script, String guard, int kind, Map<StateVariable, String> parts) {
    List<String> more = new ArrayList<>(counts);
    more.set(kind, script.define("Int", apply("+", counts.get(kind), oneIf(guard))));
    List<SymbolicMessage> all = new ArrayList<>();
    for (SymbolicMessage earlier : messages) {
      List<String> isFollowedBy = new ArrayList<>(earlier.isFollowedBy);
      isFollowedBy.set(kind, or(isFollowedBy.get(kind), guard));
      all.add(new SymbolicMessage(earlier.exists, earlier.isKind, earlier.parts, isFollowedBy));
    }
    List<String> isKind = new ArrayList<>(Collections.nCopies(counts.size(), FALSE));
    isKind.set(kind, TRUE);
    all.add(new SymbolicMessage(guard, isKind, parts, Collections.nCopies(counts.size(), FALSE)));
    return new SymbolicChannel(more, all);
  }

  String hasAny(List<Integer> kinds) {
    return SmtScript.any(kinds.stream().map(kind -> apply(">", counts.get(kind), "0")).toList());
  }
}
