package lamport.checker.search;

import java.util.List;

/** An infinite run: the steps of the lead-in once, and then those of the loop for ever. */
public record Lasso(List<Long> leadIn, List<Long> loop) {}
