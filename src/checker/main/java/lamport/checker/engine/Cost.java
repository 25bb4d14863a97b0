package lamport.checker.engine;

import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a protocol costs in one scope, over all of its runs.
 *
 * @param least the fewest messages per request of a run that has come to rest; null if none has
 * @param most the most of them; or with {@code isExceeded}, a figure that some run goes past
 * @param overtaken the most entries of others while one request waited
 */
public record Cost(
    Scope scope, @Nullable Double least, double most, boolean isExceeded, int overtaken) {}
