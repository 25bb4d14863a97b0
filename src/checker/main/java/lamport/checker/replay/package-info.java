/**
 * Replays runs, and reads and writes run files. A {@link lamport.checker.replay.Run} is a scope and
 * a list of steps. Playing it in a {@link lamport.semantics.World}, without an engine's caches or
 * reductions, gives a {@link lamport.checker.replay.Trace} of what each step did. Every
 * counterexample is confirmed in this way before it is reported.
 *
 * <p>Read {@link lamport.checker.replay.Player} first. The "fold" of a long run is its first steps,
 * which reports summarize in one line. A "misfit" is the reason why a run could not be played to
 * its end.
 */
package lamport.checker.replay;
