package lamport.checker.engine;

import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The message cost and the overtaking of a protocol, over all runs of one scope.
 *
 * @param least the fewest messages per request in a run that terminates; null if none does
 * @param most the most messages per request; with {@code isExceeded}, a number that some run
 *     exceeds
 * @param overtaken the most times that other processes entered while one request was waiting
 */
public record Cost(
    Scope scope, @Nullable Double least, double most, boolean isExceeded, int overtaken) {}
