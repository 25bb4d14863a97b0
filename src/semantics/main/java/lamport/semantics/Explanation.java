package lamport.semantics;

import java.util.List;
import java.util.stream.Collectors;

/** Where and how a run first breaks a requirement, or reaches a goal. */
public final class Explanation {
  public final Requirement requirement;

  /** The length of the run up to there. */
  public final int length;

  public final String sentence;

  /** The numbers of the steps to point at. */
  public final List<Integer> steps;

  /** The two steps whose causal order the sentence is about, or an empty list. */
  public final List<Integer> compared;

  /** Whether the run reaches a goal, which is no violation. */
  public final boolean isWitness;

  /** The source line that is false, such as {@code Mine.java:12}; empty if there is none. */
  public final String place;

  Explanation(
      Requirement requirement,
      int length,
      String sentence,
      List<Integer> steps,
      boolean isWitness) {
    this(requirement, length, sentence, steps, List.of(), isWitness, "");
  }

  private Explanation(
      Requirement requirement,
      int length,
      String sentence,
      List<Integer> steps,
      List<Integer> compared,
      boolean isWitness,
      String place) {
    this.place = place;
    this.requirement = requirement;
    this.length = length;
    this.sentence = sentence;
    this.steps =
        steps.stream().filter(step -> step > 0).distinct().collect(Collectors.toUnmodifiableList());
    this.compared = compared;
    this.isWitness = isWitness;
  }

  public Explanation comparing(int step, int other) {
    List<Integer> pair = List.of(Math.min(step, other), Math.max(step, other));
    return new Explanation(requirement, length, sentence, steps, pair, isWitness, place);
  }

  Explanation at(String line) {
    return new Explanation(requirement, length, sentence, steps, compared, isWitness, line);
  }
}
