/** The paper's replicated state machine. */
package lamport.problems.replication;
