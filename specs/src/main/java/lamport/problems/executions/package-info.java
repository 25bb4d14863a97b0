/** Claims about clocks and registers, checked on all executions up to a size. */
package lamport.problems.executions;
