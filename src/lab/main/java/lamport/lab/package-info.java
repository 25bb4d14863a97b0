/**
 * The clock lab: single executions, physical clocks and experiments. Only the command line uses it.
 */
package lamport.lab;
