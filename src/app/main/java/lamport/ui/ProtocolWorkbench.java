package lamport.ui;

import com.fasterxml.jackson.core.type.TypeReference;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import lamport.io.BadInput;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The workbench of a protocol: its check, and the runs that the user makes of it. */
public final class ProtocolWorkbench implements Workbench {
  private final Revisions revisions;

  /**
   * A request from the page.
   *
   * @param run null for the run that a new tab starts with
   * @param choice given only to change what is checked
   */
  record RunRequest(int revision, @Nullable RunData run, @Nullable CheckChoice choice) {}

  /** The answer to a request about files that have changed since. */
  record Stale(boolean stale) {}

  record ProtocolStatus(Revision.RevisionStatus protocol, long statesSearched) {}

  public ProtocolWorkbench(LiveProtocol protocol) {

    revisions = Revisions.watch(protocol);
  }

  @Override
  public Map<String, Function<String, Object>> requests() {
    return Map.of(
        "status", json -> status(),
        "choose", about(this::choose),
        "check", about((revision, request) -> revision.checked()),
        "play", stepping(StepServer.Operation.PLAY),
        "choices", stepping(StepServer.Operation.CHOICES),
        "search", stepping(StepServer.Operation.SEARCH),
        "save", stepping(StepServer.Operation.SAVE),
        "stop", about((revision, request) -> revisions.steps.stop()));
  }

  @Override
  public WatchedFiles files() {
    return revisions.files;
  }

  @Override
  public void close() {
    revisions.close();
  }

  private ProtocolStatus status() {
    return new ProtocolStatus(
        revisions.current().status(revisions.protocol, files()), revisions.steps.statesSearched);
  }

  private ProtocolStatus choose(Revision revision, RunRequest request) {
    CheckChoice choice = Objects.requireNonNullElse(request.choice, revisions.protocol.choice);
    if (choice.scope() != null) {
      revisions.steps.ask(revision, StepServer.Operation.TRY_SCOPE, null, choice.scope());
    }
    revision.choose(choice, revisions.protocol);
    return status();
  }

  /**
   * Wraps a handler so that it answers {@link Stale} if the files changed before or while it ran.
   */
  private Function<String, Object> about(BiFunction<Revision, RunRequest, Object> answer) {
    return Workbench.reading(
        new TypeReference<RunRequest>() {},
        request -> {
          Revision revision = revisions.current();
          try {
            Object found =
                revision.number == request.revision ? answer.apply(revision, request) : null;
            return found != null && revision.equals(revisions.current()) ? found : new Stale(true);
          } catch (BadInput e) {
            if (revision.equals(revisions.current())) {
              throw e;
            }
            return new Stale(true);
          }
        });
  }

  private Function<String, Object> stepping(StepServer.Operation operation) {
    return about(
        (revision, request) ->
            revisions.steps.ask(
                revision, operation, request.run, revisions.protocol.choice.scope()));
  }
}
