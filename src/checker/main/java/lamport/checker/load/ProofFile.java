package lamport.checker.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.TextFiles;

/** The one file that is handed in for a proof, under the name that messages give it. */
public record ProofFile(String name, String text) {

  /**
   * Finds the file among files, folders and archives. If two different ones remain, it throws and
   * does not guess.
   *
   * @param extension such as ".smt2"
   */
  public static ProofFile among(List<Path> paths, String extension) {
    InputFiles inputs = InputFiles.find(paths, extension, true);
    Map<String, ProofFile> byText = new LinkedHashMap<>();
    List<InputFile> all = new ArrayList<InputFile>(inputs.files.keySet());
    for (InputFile file : Ranking.least(all, InputFile::leftoverMarks)) {
      String text = decode(file, Objects.requireNonNull(inputs.files.get(file)));
      byText.putIfAbsent(text.strip(), new ProofFile(file.name(), text));
    }
    List<ProofFile> found = List.copyOf(byText.values());
    if (found.size() > 1) {
      throw new BadInput(
          FailureKind.NEEDS_REVIEW,
          "there are several %s files, such as %s and %s; keep only the one that is meant"
              .formatted(extension, found.get(0).name, found.get(1).name));
    } else if (found.isEmpty()) {
      throw inputs.unopened.isEmpty()
          ? new BadInput("there is no " + extension + " file in what was given")
          : inputs.unopened.get(0);
    }
    return found.get(0);
  }

  private static String decode(InputFile file, byte[] bytes) {
    try {
      return TextFiles.decode(file.name(), bytes).replaceAll("\r\n?", "\n");
    } catch (BadInput notText) {
      throw new BadInput(FailureKind.NEEDS_REVIEW, notText.failure.summary(), notText);
    }
  }
}
