/**
 * The conditions of "Time, Clocks, and the Ordering of Events in a Distributed System", in JML.
 *
 * <p>An object is the history of one run. Its events are numbered in the order in which they took
 * place. The run meets a condition if the postcondition of that condition's method is true.
 */
public final class Conditions {
  public static final int OTHER = 0, REQUEST = 1, GRANT = 2, RELEASE = 3, NONE = -1;

  public int events;
  public int[] process;    // where each event takes place
  public int[] kind;       // OTHER, REQUEST, GRANT or RELEASE
  public int[] request;    // for a grant or a release, the event that made the request
  public int[] sentAt;     // for a receipt, the event that sent the message; else NONE
  public boolean[] sends;  // whether the event sends a message
  public long[] clock;     // the paper's C(a)
  public boolean[][] happenedBefore;
  public boolean isAtRest; // no message can arrive, and nobody can enter or release

  // "The Partial Ordering": a comes before b in one process, or a sends what b receives, or a
  // happened before such an event. Each entry rests on entries with a smaller b, so this defines it.
  /*@ public invariant (\forall int a, b; 0 <= a && a < events && 0 <= b && b < events;
    @   happenedBefore[a][b] <==>
    @     (\exists int c; 0 <= c && c < b && (process[c] == process[b] || sentAt[b] == c);
    @        c == a || happenedBefore[a][c]));
    @*/

  // "Logical Clocks": if a happened before b, then C(a) < C(b). A step that neither sends nor
  // receives need not count as an event, so it may leave the clock as it is.
  /*@ ensures (\forall int a, b; 0 <= a && a < b && b < events && happenedBefore[a][b];
    @   sends[b] || sentAt[b] != NONE ? clock[a] < clock[b] : clock[a] <= clock[b]);
    @*/
  public void clockCondition() {}

  // "Ordering the Events Totally", I: a holder releases the resource before it is granted again.
  /*@ ensures (\forall int g, h; 0 <= g && g < h && h < events && kind[g] == GRANT && kind[h] == GRANT;
    @   (\exists int r; g < r && r < h; kind[r] == RELEASE && request[r] == request[g]));
    @*/
  public void conditionI() {}

  // II: requests are granted in the order in which they were made.
  /*@ ensures (\forall int a, h; 0 <= a && a < h && h < events && kind[a] == REQUEST && kind[h] == GRANT;
    @   happenedBefore[a][request[h]] ==>
    @     (\exists int g; a < g && g < h; kind[g] == GRANT && request[g] == a));
    @*/
  public void conditionII() {}

  // III: if every holder releases, every request is granted. A finite history can show that only
  // for a run that has come to rest, in which every holder has released.
  /*@ ensures isAtRest ==> (\forall int a; 0 <= a && a < events && kind[a] == REQUEST;
    @   (\exists int g; a < g && g < events; kind[g] == GRANT && request[g] == a));
    @*/
  public void conditionIII() {}
}
