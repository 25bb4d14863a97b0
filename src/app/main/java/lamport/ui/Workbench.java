package lamport.ui;

import com.fasterxml.jackson.core.type.TypeReference;
import java.util.Map;
import java.util.function.Function;
import lamport.io.BadInput;
import lamport.io.Json;

/**
 * The requests that the page can make. Each browser tab keeps its own run or execution and sends it
 * with every request, so tabs do not interfere with each other.
 */
public interface Workbench extends AutoCloseable {
  /** Returns the handlers by name. Each takes the request's JSON and returns a record. */
  Map<String, Function<String, Object>> requests();

  /** The user's files, from which an error may quote. */
  WatchedFiles files();

  @Override
  default void close() {}

  static <T> Function<String, Object> reading(TypeReference<T> type, Function<T, Object> answer) {
    return json ->
        answer.apply(
            Json.read(json, type).orElseThrow(() -> new BadInput("the request cannot be read")));
  }
}
