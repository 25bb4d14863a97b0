package lamport.io.proof;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What the prover found for a mutex class.
 *
 * @param proved the properties that passed the final check
 * @param gaps why each of the others is not proved
 * @param invariant its clauses in words, the shortest first
 * @param stamp the field that the proofs of II and III take for a request's stamp, or nothing
 * @param hasSeenGrant whether some sampled run grants a request
 * @param isCutShort whether the prover ran out of time or crashed, which says nothing of the class
 */
public record MutexProof(
    @JsonProperty(required = true) List<String> proved,
    Map<String, ProofGap> gaps,
    List<String> invariant,
    String stamp,
    boolean hasSeenGrant,
    boolean isCutShort) {
  /** Why a property is not proved, and the step at which the proof stops if there is one. */
  public record ProofGap(String reason, @Nullable BreakingStep step) {}

  /**
   * A step of a process p or q, from a state that no clause could rule out.
   *
   * @param step as in "q receives ACK from p"
   * @param before what is true before it
   * @param after what it changes
   * @param lines the source lines that it runs
   */
  public record BreakingStep(
      String step, List<String> before, List<String> after, List<ExecutedLine> lines) {}

  /** A line of a file, whose path has the folders of its package. */
  public record ExecutedLine(String path, int number) {}

  /**
   * The answer when nothing could be proved, for a reason that has nothing to do with the class.
   */
  public static MutexProof cutShort(List<String> properties, String why) {
    Map<String, ProofGap> gaps = new LinkedHashMap<>();
    properties.forEach(property -> gaps.put(property, new ProofGap(why, null)));
    return new MutexProof(
        List.of(), gaps, List.of(), "", /* hasSeenGrant= */ true, /* isCutShort= */ true);
  }
}
