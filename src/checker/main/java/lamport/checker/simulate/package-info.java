/**
 * Looks for violations in seeded random runs, at sizes that are too large for an exhaustive search.
 * It can find a violation, but never show that there is none.
 *
 * <p>Start with {@link lamport.checker.simulate.Sampler}. A {@code Workload} makes the trials,
 * {@code Trials} plays them, and {@code FailedTrial} shortens one that fails.
 */
package lamport.checker.simulate;
