package lamport.lab.analyze;

import java.util.List;
import lamport.lab.syntax.Tokens;

/** The names of processes in a printed line, and the verbs that are never part of one. */
final class PrintedNames {
  private static final String KIND =
      "process|proc|peer|node|site|host|rank|replica|server|client|worker|machine|pid|id|p";

  /** A name such as "Peer 1" or "node=2". */
  static final String NUMBERED = KIND + " id? -|#|=|:|[? NUMBER";

  static final String SENDS =
      Verbs.SENDS
          + "|sending|broadcasting|broadcasted|multicasting|forwards|forwarding|forwarded|passes|passing|passed|tx";
  static final String RECEIVES = Verbs.RECEIVES + "|receiving|rx";

  private PrintedNames() {}

  /** Takes one name or several, as in "P2, P3 and P4". */
  static void readPeers(Tokens line, List<String> peers) {
    line.take("processes|peers|nodes|sites? [|(|{?");
    String first = name(line);
    if (!first.isEmpty()) {
      peers.add(first);
      String shape = first.matches(".*\\d") ? ".*\\d" : "\\p{Lu}\\p{Ll}+";
      line.repeat(
          () -> {
            String next = line.take(",|and and? !" + PrintedClock.KEY) ? name(line) : "";
            return next.matches(shape)
                && !line.sees("=")
                && !Tokens.is(next, SENDS)
                && peers.add(next);
          });
    }
  }

  /** Takes a name such as "Peer 1", "node-2", "Alice" or "3", and joins its parts. */
  static String name(Tokens line) {
    if (line.sees(NUMBERED)) {
      String kind = line.text("NAME");
      line.take("id? -|#|=|:|[?");
      return (Tokens.is(kind, "id|pid") ? "P" : kind) + line.next();
    }
    line.attempt(
        () ->
            line.take(KIND + " =|:?") && line.sees("!to|from|" + SENDS + "|" + RECEIVES + " NAME"));
    line.take("#");
    int start = line.position();
    if (line.take("WORD")) {
      // A name may have several parts, as node-A and localhost:5001 have.
      line.repeat(
          () ->
              line.isJoined()
                  && (line.sees("- !" + SENDS + "|" + RECEIVES) || line.sees(":|. NUMBER"))
                  && line.take("-|:|.")
                  && line.isJoined()
                  && line.take("WORD"));
    }
    String name = line.since(start).replace("-", "");
    return Tokens.is(name, "NUMBER") ? "P" + name : name;
  }
}
