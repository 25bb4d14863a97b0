package lamport.prover.protocol;

import static lamport.prover.protocol.SmtScript.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.translator.expr.StateVariable;
import lamport.translator.system.MutexSystem;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a query knows of a channel of any length: which kinds of message it has, and a few of the
 * messages. The first of those stands for any message that is still there after the step.
 *
 * @param counts for each kind, how many are in it; this is known only if the network reorders
 */
record SymbolicChannel(ChannelRest all, List<String> counts, List<SymbolicMessage> messages) {
  /**
   * A message that may be in a channel.
   *
   * @param position null for one that the step sends
   * @param isKind for each kind, whether it is of that kind
   * @param later those that were sent after it; they count only under FIFO
   */
  record SymbolicMessage(
      @Nullable String position,
      String exists,
      List<String> isKind,
      Map<StateVariable, String> parts,
      ChannelRest later) {}

  /** A channel before and after a step takes a message out of it, and that message. */
  record ChannelChange(SymbolicChannel before, SymbolicChannel after, SymbolicMessage taken) {}

  static SymbolicChannel empty(ProofSetting setting) {
    return new SymbolicChannel(
        ChannelRest.empty(setting),
        Collections.nCopies(setting.system().kinds().size(), "0"),
        List.of());
  }

  /**
   * Any channel. If {@code taken} is a kind, a message of that kind is delivered from it.
   *
   * <p>A message is known by its position. The one taken is at 0, and the others are further on. A
   * channel that reorders is a bag, which may be listed in that way too. A negative position stands
   * for a message that does not exist.
   */
  static ChannelChange any(SmtScript script, ProofSetting setting, int taken) {
    MutexSystem system = setting.system();
    String kindAt = script.declareFunction("Int");
    Map<StateVariable, String> partsAt = new LinkedHashMap<>();
    system.parts().stream()
        .filter(part -> !part.isFinite())
        .forEach(part -> partsAt.put(part, script.declareFunction("Int")));

    // The known messages are any one that stays, the last of each kind, and the one taken.
    List<String> last =
        Stream.generate(() -> script.declare("Int")).limit(system.kinds().size()).toList();
    List<String> positions = new ArrayList<>(List.of(script.declare("Int")));
    List<String> remains = new ArrayList<>();
    for (int kind = 0; kind < last.size(); kind++) {
      remains.add(script.define("Bool", apply(">", last.get(kind), "0")));
      script.assume(
          implies(remains.get(kind), apply("=", apply(kindAt, last.get(kind)), number(kind))));
      if (!system.kinds().get(kind).isApplication()) {
        positions.add(last.get(kind));
      }
    }
    ChannelRest rest = ChannelRest.any(script, setting, remains);
    List<SymbolicMessage> messages = new ArrayList<>();
    for (String at : positions) {
      String exists = script.define("Bool", apply(">", at, "0"));
      List<String> isKind = new ArrayList<>();
      List<String> follows = new ArrayList<>();
      for (int kind = 0; kind < last.size(); kind++) {
        isKind.add(script.define("Bool", apply("=", apply(kindAt, at), number(kind))));
        follows.add(script.define("Bool", apply("<", at, last.get(kind))));
        script.assume(implies(and(exists, isKind.get(kind)), apply("<=", at, last.get(kind))));
      }
      script.assume(implies(exists, SmtScript.any(isKind)));
      messages.add(
          new SymbolicMessage(
              at, exists, isKind, partsOf(partsAt, at), ChannelRest.any(script, setting, follows)));
    }

    List<String> counts = new ArrayList<>();
    for (String hasAny : remains) {
      String count = setting.isReordering() ? script.declare("Int") : oneIf(hasAny);
      script.assume(and(apply(">=", count, "0"), apply("=", hasAny, apply(">", count, "0"))));
      counts.add(count);
    }
    SymbolicChannel after = new SymbolicChannel(rest, counts, List.of(messages.get(0)));
    if (taken < 0) {
      return new ChannelChange(new SymbolicChannel(rest, counts, messages), after, messages.get(0));
    }
    SymbolicMessage first =
        new SymbolicMessage("0", TRUE, isOnly(taken, last.size()), partsOf(partsAt, "0"), rest);
    messages.add(first);
    return new ChannelChange(
        new SymbolicChannel(rest.behind(taken), increased(counts, taken, TRUE), messages),
        after,
        first);
  }

  /** The channel after a message of a kind is sent, if the guard is true. */
  SymbolicChannel plus(
      ProofSetting setting, String guard, int kind, Map<StateVariable, String> parts) {
    List<SymbolicMessage> longer = new ArrayList<>();
    for (SymbolicMessage old : messages) {
      longer.add(
          new SymbolicMessage(
              old.position, old.exists, old.isKind, old.parts, old.later.plus(guard, kind)));
    }
    longer.add(
        new SymbolicMessage(
            null, guard, isOnly(kind, counts.size()), parts, ChannelRest.empty(setting)));
    return new SymbolicChannel(all.plus(guard, kind), increased(counts, kind, guard), longer);
  }

  /** The same channel, of which only these messages are known. */
  SymbolicChannel knowing(List<SymbolicMessage> known) {
    return new SymbolicChannel(all, counts, known);
  }

  /**
   * That two of the messages are there, and that the first was sent first. It counts only under
   * FIFO.
   */
  String areInOrder(int first, int second) {
    String one = messages.get(first).position;
    String other = messages.get(second).position;
    String isEarlier =
        one != null && other != null ? apply("<", one, other) : first < second ? TRUE : FALSE;
    return first == second || "0".equals(other)
        ? FALSE
        : and(messages.get(first).exists, messages.get(second).exists, isEarlier);
  }

  private static Map<StateVariable, String> partsOf(
      Map<StateVariable, String> functions, String position) {
    Map<StateVariable, String> parts = new LinkedHashMap<>(functions);
    parts.replaceAll((part, function) -> apply(function, position));
    return parts;
  }

  private static List<String> isOnly(int kind, int kinds) {
    return IntStream.range(0, kinds).mapToObj(one -> one == kind ? TRUE : FALSE).toList();
  }

  private static List<String> increased(List<String> counts, int kind, String guard) {
    List<String> more = new ArrayList<>(counts);
    more.set(kind, apply("+", counts.get(kind), oneIf(guard)));
    return more;
  }
}
