/**
 * Starts child JVMs, and makes sure that they end when the tool does. A protocol that never returns
 * cannot be stopped within a JVM, but a child JVM can always be killed.
 *
 * <p>Read {@link lamport.io.child.Child} and {@link lamport.io.child.ChildServer} first, which are
 * the two ends of one request. {@link lamport.io.child.Relaunch} is separate: it reruns the whole
 * command in a JVM that has the tool's settings.
 */
package lamport.io.child;
