/**
 * Checks logical clocks and registers on all executions up to a size. There is no protocol: the
 * processes only stamp events and exchange the stamps. {@link
 * lamport.problems.executions.Executions} declares the actions, and {@link
 * lamport.problems.executions.Claims} compares the stamps with the true happened-before relation.
 */
package lamport.problems.executions;
