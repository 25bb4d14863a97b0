package lamport.replay;

import java.util.List;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a run file holds.
 *
 * @param protocol the name of the protocol that the run was made on
 * @param sources where that protocol's code is, as seen from the run file
 * @param requirements what to watch in a replay
 * @param breaks what the run broke when it was saved
 */
public record SavedRun(
    Run run,
    @Nullable String protocol,
    List<String> sources,
    List<Requirement> requirements,
    @Nullable Requirement breaks) {}
