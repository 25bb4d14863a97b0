/**
 * The programs that run inside Java PathFinder (JPF). Each builds a {@link
 * lamport.semantics.World}, and lets JPF choose every next step, so that JPF explores all runs.
 * They are Java 11, and import nothing from JPF.
 *
 * <p>Read {@link lamport.jpf.ProtocolHarness} first, which the .jpf files run, and which stops at
 * the first violation. {@link lamport.jpf.ReportingHarness} is for {@code --engine jpf}, and
 * reports the whole graph of states to the tool. For example, jpf/central.jpf has this line:
 *
 * <pre>
 * target.args = lamport.model.mistakes.Central,processes=3,requests=2,properties=I+II
 * </pre>
 *
 * <p>JPF then tries the runs of three {@code Central} processes with two requests in all. It stops
 * at an {@code AssertionError} whose message starts with "violated: II".
 */
package lamport.jpf;
