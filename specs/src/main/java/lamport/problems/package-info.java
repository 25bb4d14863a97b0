/**
 * The kinds of system that can be checked, with one package for each. {@link
 * lamport.problems.ProblemKind} picks the problem for a user's class, by the interface that the
 * class implements.
 */
package lamport.problems;
