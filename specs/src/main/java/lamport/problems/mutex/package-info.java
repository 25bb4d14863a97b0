/**
 * Mutual exclusion, the problem of the paper. {@link lamport.problems.mutex.Mutex} declares the
 * actions, such as requesting, entering and releasing, and the scopes to search. Its conditions are
 * in {@code lamport.specs}.
 */
package lamport.problems.mutex;
