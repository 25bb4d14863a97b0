package lamport.prover.key;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.prover.InputText;
import lamport.prover.ModelSources;
import lamport.prover.source.ProverLibrary;

/** The shipped source of the classes that KeY proves, by path under lamport/model. */
record JmlSources(Map<String, String> files) {
  /** KeY cannot load these, as they use generics. docs/verified.md says that they are unproved. */
  static final List<String> ONLY_STATED = List.of("machine/Replica.java");

  static JmlSources shipped() {
    Map<String, String> files = new TreeMap<>();
    ProverLibrary.PROVED.forEach(
        file -> files.put(file, ModelSources.read(ModelSources.MODEL.resolve(file))));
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

  List<InputText> inputs() {
    return files.entrySet().stream()
        .map(file -> new InputText(file.getKey(), file.getValue()))
        .toList();
  }

  Loaded load(Path scratch) throws IOException {
    return Loaded.of(inputs(), scratch);
  }
}
