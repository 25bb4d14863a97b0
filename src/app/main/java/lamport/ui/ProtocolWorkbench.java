package lamport.ui;

import com.fasterxml.jackson.core.type.TypeReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Function;
import lamport.checker.check.Observer;
import lamport.checker.check.Stepping;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The workbench of a protocol: its check, and the runs that the user makes of it. */
public final class ProtocolWorkbench implements Workbench {
  private final LiveProtocol protocol;
  private final Revisions revisions;

  /** The guard against calls that never return can tell only one caller at a time. */
  private final ReentrantLock protocolsCode = new ReentrantLock(true);

  private volatile long statesSearched;

  /** Without a run, it is about the one that a new tab starts with. */
  record Request(int revision, @Nullable RunData run) {}

  /** The answer to a request about files that have changed since. */
  record Stale(boolean stale) {}

  record Poll(Revision.Status protocol, long statesSearched) {}

  record Download(String name, String text) {}

  public ProtocolWorkbench(LiveProtocol protocol) {
    this.protocol = protocol;
    revisions = Revisions.watch(protocol);
  }

  @Override
  public Map<String, Function<String, Object>> requests() {
    return Map.of(
        "status", json -> new Poll(revisions.current().status(files()), statesSearched),
        "check", about((revision, request) -> revision.checked()),
        "play", playing(PlayedRun::of),
        "choices",
            playing((stepping, run) -> Choices.of(stepping.play(run), stepping.subject.problem())),
        "search", playing(this::search),
        "stop", playing((stepping, run) -> List.of()),
        "save",
            playing(
                (stepping, run) ->
                    new Download(
                        "run.txt", protocol.runFile(stepping, stepping.play(run).trace()))));
  }

  @Override
  public WatchedFiles files() {
    return revisions.files;
  }

  @Override
  public void close() {
    revisions.close();
  }

  /** Answers only if the files are the same before and after. */
  private Function<String, Object> about(BiFunction<Revision, Request, Object> answer) {
    return Workbench.reading(
        new TypeReference<Request>() {},
        request -> {
          Revision revision = revisions.current();
          Object found =
              revision.number == request.revision ? answer.apply(revision, request) : null;
          return found != null && revision.equals(revisions.current()) ? found : new Stale(true);
        });
  }

  private Function<String, Object> playing(BiFunction<Stepping, Run, Object> answer) {
    return about(
        (revision, request) -> {
          protocolsCode.lock();
          try {
            LiveProtocol.Loaded loaded = revision.loaded(protocol);
            Run run = request.run == null ? loaded.start() : request.run.toRun();
            return answer.apply(loaded.stepping(), run);
          } catch (Error e) { // A refusal is one.
            revision.discardClasses();
            throw e;
          } finally {
            protocolsCode.unlock();
          }
        });
  }

  /** A search gives way to the user's next request, and to a change of the files. */
  private SearchAhead search(Stepping stepping, Run here) {
    Revision revision = revisions.current();
    Observer observer =
        new Observer() {
          @Override
          public void searching(Control control, double seconds) {
            statesSearched = control.states();
            if (protocolsCode.hasQueuedThreads() || revision.isClosed()) {
              control.stop(Limit.INTERRUPT);
            }
          }
        };
    try {
      return SearchAhead.of(stepping, here, observer);
    } finally {
      statesSearched = 0;
    }
  }
}
