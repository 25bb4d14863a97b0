package lamport.checker.search;

import java.util.List;

/** An endless run: the lead-in once, then the loop for ever. */
public record Lasso(List<Long> leadIn, List<Long> loop) {}
