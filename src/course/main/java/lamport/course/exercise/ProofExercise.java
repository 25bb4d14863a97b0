package lamport.course.exercise;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import lamport.io.BadInput;
import lamport.io.proof.ProofRequest;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An exercise in which the student submits one file to the provers.
 *
 * @param command starts with {@code lamport prove}, and has {@link #FILE} for the student's file
 * @param mustFail exactly the proof obligations that must fail; empty if all must be proved
 */
public record ProofExercise(
    ExerciseFile file,
    String title,
    String task,
    StarterCode starter,
    String command,
    BigDecimal worth,
    EditRule edits,
    List<String> mustFail)
    implements Assignment {

  /** The only property of a proof exercise. In a mutex exercise it is the proof of the class. */
  public static final Requirement PROOF = Requirement.unresolved("proof");

  static final String FILE = "FILE";

  @Override
  public Map<Requirement, BigDecimal> points() {
    return Map.of(PROOF, worth);
  }

  /**
   * Returns the grading command, or the plain prove command if the exercise cannot be graded
   * automatically.
   */
  @Override
  public String commandFor(String work) {
    return whyUnmarkable() == null ? Assignment.super.commandFor(work) : provingCommand(work);
  }

  private boolean isJava() {
    return starter.extension().equals(StarterCode.JAVA);
  }

  /** Returns how the provers use the student's file. */
  public ProofRequest.Role role() {
    return isJava()
        ? ProofRequest.Role.JAVA
        : isProtocol() ? ProofRequest.Role.PROTOCOL : ProofRequest.Role.INVARIANT;
  }

  private boolean isProtocol() {
    return command.contains("--protocol");
  }

  /**
   * Throws if the exercise cannot be graded automatically, for example because a trivial file would
   * earn the points.
   */
  public void requireMarkable() {
    String why = whyUnmarkable();
    if (why != null) {
      throw new BadInput(
          "%s cannot be marked: %s. Judge it with: %s"
              .formatted(file.name(), why, provingCommand("Mine" + starter.extension())));
    }
  }

  private @Nullable String whyUnmarkable() {
    String words = command.replaceAll("\\s+", " ").replaceFirst(" --time-limit[ =]\\S+", "");
    if (!words.matches("lamport prove (--protocol[ =])?" + FILE)) {
      return "its command has more than --protocol and " + FILE;
    } else if (isJava() && edits.allowsAll()) {
      return "work could weaken what is to be proved, unless 'editable-jml' or 'editable' says what may change";
    }
    return isProtocol() && mustFail.isEmpty()
        ? "an unedited protocol is proved too, unless 'must-fail' says what the edit breaks"
        : null;
  }

  private String provingCommand(String work) {
    return command.replaceAll(
        "\\b" + FILE + "\\b", Matcher.quoteReplacement(ShellWords.quoted(work)));
  }
}
