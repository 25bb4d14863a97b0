package lamport.prover.protocol;

import static lamport.prover.protocol.SmtScript.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.prover.protocol.KindTest.AnyOfKinds;
import lamport.prover.protocol.KindTest.KindPair;

/**
 * What a query knows of the messages in a channel, from some place to its end.
 *
 * @param has for each kind, whether there is one
 * @param hasFirst for some pairs of kinds, whether one of the first comes before any of the second
 */
record ChannelRest(List<String> has, Map<KindPair, String> hasFirst) {
  static ChannelRest empty(ProofSetting setting) {
    Map<KindPair, String> hasFirst = new LinkedHashMap<>();
    setting.kindPairs().forEach(pair -> hasFirst.put(pair, FALSE));
    return new ChannelRest(Collections.nCopies(setting.system().kinds().size(), FALSE), hasFirst);
  }

  /** Any messages of which it is known which kinds they include. */
  static ChannelRest any(SmtScript script, ProofSetting setting, List<String> has) {
    Map<KindPair, String> hasFirst = new LinkedHashMap<>();
    for (KindPair pair : setting.kindPairs()) {
      hasFirst.put(
          pair,
          and(has.get(pair.first()), or(not(has.get(pair.second())), script.declare("Bool"))));
    }
    return new ChannelRest(has, hasFirst);
  }

  /** The same messages, after one of a kind. */
  ChannelRest behind(int kind) {
    List<String> more = new ArrayList<>(has);
    more.set(kind, TRUE);
    Map<KindPair, String> isFirst = new LinkedHashMap<>(hasFirst);
    isFirst.replaceAll(
        (pair, old) -> pair.first() == kind ? TRUE : pair.second() == kind ? FALSE : old);
    return new ChannelRest(more, isFirst);
  }

  /** The same messages, followed by one of a kind if the guard is true. */
  ChannelRest plus(String guard, int kind) {
    List<String> more = new ArrayList<>(has);
    more.set(kind, or(has.get(kind), guard));
    Map<KindPair, String> isFirst = new LinkedHashMap<>(hasFirst);
    isFirst.replaceAll(
        (pair, old) ->
            pair.first() == kind ? or(old, and(guard, not(has.get(pair.second())))) : old);
    return new ChannelRest(more, isFirst);
  }

  String meets(KindTest test) {
    return test instanceof KindPair pair
        ? Objects.requireNonNull(hasFirst.get(pair))
        : SmtScript.any(((AnyOfKinds) test).kinds().stream().map(has::get).toList());
  }
}
