package lamport.io.child;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import lamport.io.Failure;
import lamport.io.Progress;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One line of a child's output, in which only one field is used. Any number of notes and progress
 * reports may precede the result or the failure.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Reply(
    String note,
    @Nullable Progress progress,
    @Nullable JsonNode result,
    @Nullable Failure failure) {}
