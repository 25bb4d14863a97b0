/**
 * Executions without a protocol: processes, events and messages, with their happened-before order
 * and their Lamport and vector stamps. Read {@link lamport.views.execution.Execution} first.
 *
 * <pre>{@code
 * Execution.ExecutionBuilder builder = Execution.among(List.of("P", "Q"));
 * int send = builder.event(0);
 * int receipt = builder.event(1);
 * builder.message(send, receipt, "hello");
 * Execution execution = builder.build();
 * new HappenedBefore(execution).holds(send, receipt); // true
 * new LamportStamps(execution).of(receipt); // 2
 * }</pre>
 */
package lamport.views.execution;
