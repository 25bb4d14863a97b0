package lamport.corpus;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import lamport.Fixtures;

/**
 * The record of the mutants that the default check has not refuted. Each change is saved at once.
 */
final class Survivors {
  /** A check that has yet to run. An interrupted pass resumes with these. */
  static final String PENDING = "pending";

  /** The deep verdict of a mutant that is refused. */
  static final String SKIPPED = "-";

  private static final String HEADER =
      """
      # The mutants that the default check does not refute. MutantsTest writes this file.
      # The columns, between tabs: the default's verdict, the deep check's, and the mutant.
      """;

  record Verdicts(String byDefault, String deep) {}

  private final Path file;
  private final Map<String, Verdicts> byId = new TreeMap<>();

  Survivors(Path file) {
    this.file = file;
    if (Files.exists(file)) {
      for (String line :
          Fixtures.read(file).lines().filter(line -> !line.startsWith("#")).toList()) {
        String[] columns = line.split("\t", 3);
        byId.put(columns[2], new Verdicts(columns[0], columns[1]));
      }
    }
  }

  List<String> ids(Predicate<Verdicts> wanted) {
    return byId.keySet().stream().filter(id -> wanted.test(byId.get(id))).toList();
  }

  Set<String> ids() {
    return Set.copyOf(byId.keySet());
  }

  /** Keeps a deep verdict, which is dear to find again. */
  void recordDefault(String id, String verdict) {
    if (verdict.equals(Outcome.VIOLATED)) {
      byId.remove(id);
    } else if (verdict.equals(Outcome.REFUSED)) {
      byId.put(id, new Verdicts(verdict, SKIPPED));
    } else {
      Verdicts old = byId.get(id);
      byId.put(
          id,
          new Verdicts(verdict, old == null || old.deep().equals(SKIPPED) ? PENDING : old.deep()));
    }
    save();
  }

  void recordDeep(String id, String verdict) {
    byId.put(id, new Verdicts(byId.get(id).byDefault(), verdict));
    save();
  }

  void retain(Set<String> ids) {
    byId.keySet().retainAll(ids);
    save();
  }

  private void save() {
    StringBuilder text = new StringBuilder(HEADER);
    byId.forEach(
        (id, verdicts) ->
            text.append(String.join("\t", verdicts.byDefault(), verdicts.deep(), id)).append('\n'));
    // A pass may be stopped at any moment, and half a file would count the rest as refuted.
    Path next = Fixtures.write(file.resolveSibling(file.getFileName() + ".next"), text.toString());
    try {
      Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
