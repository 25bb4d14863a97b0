package lamport.prover.key;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.prover.ModelSources;
import lamport.prover.source.ProverLibrary;

/** An entry of contracts.txt: a contract that KeY must prove, and a bug that must break it. */
record ListedContract(String name, String original, String bug) {
  static List<ListedContract> all() {
    List<String> lines =
        ModelSources.read(Path.of("contracts.txt"))
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .toList();
    List<ListedContract> all = new ArrayList<>();
    for (int at = 0; at < lines.size(); at += 3) {
      if (at + 2 >= lines.size()
          || !lines.get(at + 1).startsWith("- ")
          || !lines.get(at + 2).startsWith("+ ")) {
        throw new IllegalArgumentException(lines.get(at) + " needs a - line and a + line");
      }
      all.add(
          new ListedContract(
              lines.get(at), lines.get(at + 1).substring(2), lines.get(at + 2).substring(2)));
    }
    return all;
  }

  JmlSources withBug() {
    String owner = name.replaceAll("^(?:new )?(\\w+).*", "$1.java");
    String file =
        ProverLibrary.PROVED.stream()
            .filter(f -> Path.of(f).endsWith(owner))
            .findAny()
            .orElseThrow();
    return JmlSources.shipped().with(file, original, bug);
  }

  @Override
  public String toString() {
    return name;
  }
}
