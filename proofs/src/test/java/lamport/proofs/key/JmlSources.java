package lamport.proofs.key;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.proofs.ModelSources;

/** The shipped source of the classes that KeY proves, by path under lamport/model. */
record JmlSources(Map<String, String> files) {
  static final List<String> PROVED =
      List.of(
          "LamportClock.java",
          "MutexRules.java",
          "ProcessIds.java",
          "TotalOrder.java",
          "clocks/VectorClock.java",
          "clocks/Vectors.java",
          "physical/PhysicalClock.java");

  /** KeY cannot load these, as they use generics. docs/verified.md says that they are unproved. */
  static final List<String> ONLY_STATED = List.of("machine/Replica.java");

  /** Comments and strings come first, so that an at sign in them is left alone. */
  private static final Pattern KEPT_OR_QUALIFIER =
      Pattern.compile(
          "(?<kept>/\\*.*?\\*/|//[^\\n]*|\"[^\"\\n]*\")"
              + "|import org\\.checkerframework[\\w.]*;"
              + "|@\\w+(\\([^)]*\\))?",
          Pattern.DOTALL);

  static JmlSources shipped() {
    Map<String, String> files = new TreeMap<>();
    PROVED.forEach(file -> files.put(file, ModelSources.read(ModelSources.MODEL.resolve(file))));
    return new JmlSources(files);
  }

  JmlSources with(String file, String original, String replacement) {
    Map<String, String> changed = new TreeMap<>(files);
    changed.put(file, ModelSources.replaceOnce(files.get(file), original, replacement));
    return new JmlSources(changed);
  }

  /** The same code with the exceptional cases of its contracts left out. They always come last. */
  JmlSources normalCasesOnly() {
    Map<String, String> changed = new TreeMap<>(files);
    changed.replaceAll(
        (file, text) -> text.replaceAll("(?s)@ also public exceptional_behavior.*?@\\*/", "@*/"));
    return new JmlSources(changed);
  }

  void writeTo(Path folder) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path copy = folder.resolve("lamport/model").resolve(file.getKey());
      Files.createDirectories(copy.getParent());
      Files.writeString(copy, withoutAnnotations(file.getValue()));
    }
  }

  /** KeY cannot parse Java annotations. Blanks take their place, so that positions stay true. */
  static String withoutAnnotations(String source) {
    return KEPT_OR_QUALIFIER
        .matcher(source)
        .replaceAll(
            match ->
                match.group(1) == null
                    ? match.group().replaceAll("[^\\n]", " ")
                    : Matcher.quoteReplacement(match.group()));
  }
}
