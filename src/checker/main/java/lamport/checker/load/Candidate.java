package lamport.checker.load;

import java.util.function.Supplier;

/**
 * A class that may be the protocol to check.
 *
 * @param name the binary name
 * @param code returns a value that is equal for two candidates with the same code
 */
record Candidate(
    String name, InputFile file, boolean isTest, boolean takesTwoInts, Supplier<Object> code) {
  String simpleName() {
    return SourceFile.simpleName(name);
  }

  int leftoverMarks() {
    return file.leftoverMarks();
  }

  boolean isCalled(String wanted) {
    return ("." + name.replace('$', '.')).endsWith("." + wanted.replace('$', '.'));
  }
}
