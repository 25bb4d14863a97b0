/** Executions with no protocol: processes, events and messages, their order and their stamps. */
package lamport.views.execution;
