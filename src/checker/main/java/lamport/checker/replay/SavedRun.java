package lamport.checker.replay;

import java.util.List;
import java.util.stream.Stream;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a run file holds.
 *
 * @param protocol the name of the protocol that the run was made on
 * @param sources the paths of the protocol's code, relative to the run file
 * @param specs the paths of files with further predicates, relative to the run file
 * @param exercise the name of a built-in exercise, or the path of an exercise file
 * @param requirements what to watch in a replay, by name; null for all that the protocol has
 * @param breaks what the run broke when it was saved
 */
public record SavedRun(
    Run run,
    @Nullable String protocol,
    List<String> sources,
    List<String> specs,
    @Nullable String exercise,
    @Nullable List<Requirement> requirements,
    @Nullable Requirement breaks) {
  public SavedRun alsoWatching(List<Requirement> more) {
    List<Requirement> all =
        requirements == null ? null : Stream.concat(requirements.stream(), more.stream()).toList();
    return new SavedRun(run, protocol, sources, specs, exercise, all, breaks);
  }
}
