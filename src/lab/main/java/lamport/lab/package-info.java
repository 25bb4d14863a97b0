/**
 * The clock lab. It studies single executions and clocks, and checks no protocol. Only the command
 * line and the workbench use it.
 *
 * <ul>
 *   <li>{@code analyze} computes the stamps of an execution or a log. Start at {@code Analysis}.
 *   <li>{@code sync} simulates physical clocks. Start at {@code SyncStudy} and {@code Simulation}.
 *   <li>{@code experiment} measures many random runs. Start at the table in {@code Experiment}.
 *   <li>{@code study} presents the results of the last two. Start at {@code StudyResult}.
 * </ul>
 *
 * <p>For example, a student gives {@code lamport analyze} this sheet:
 *
 * <pre>{@code
 * P: p1=1 p2=2
 * Q: q1=1 q2=2
 * p2 -> q2
 * }</pre>
 *
 * <p>{@code TypedReader} reads four events, their claimed stamps, and one message. {@code
 * RuledStamps} computes the right stamps: q2 receives a message stamped 2, so it gets 3. {@code
 * Marking} compares them with the claims, and {@code AnalysisReport} prints "q2 is stamped 2, but
 * IR2 gives 3". The exit status is 1.
 */
package lamport.lab;
