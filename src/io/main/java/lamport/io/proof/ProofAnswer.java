package lamport.io.proof;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * The provers' answer to a valid request.
 *
 * @param status the exit status of {@code lamport prove}
 * @param text what that command prints
 * @param failed the names of Z3's obligations that are not proved
 * @param isCutShort whether the provers ran out of time or crashed, which says nothing about the
 *     claim
 */
public record ProofAnswer(
    @JsonProperty(required = true) int status,
    String text,
    List<String> failed,
    boolean isCutShort) {}
