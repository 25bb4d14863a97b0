package lamport.io.proof;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * How the provers ended, on input that they could read.
 *
 * @param status the exit status of {@code lamport prove}
 * @param text what that prints
 * @param failed the names of Z3's obligations that are not proved
 * @param isCutShort whether the time ran out or they died, which says nothing of the claim
 */
public record ProofAnswer(
    @JsonProperty(required = true) int status,
    String text,
    List<String> failed,
    boolean isCutShort) {}
