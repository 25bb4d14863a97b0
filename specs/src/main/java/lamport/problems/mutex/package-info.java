/** Mutual exclusion: the problem of the paper. */
package lamport.problems.mutex;
