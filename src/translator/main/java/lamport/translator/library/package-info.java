/**
 * What the JDK's classes and the network do, in terms of expressions.
 *
 * <p>A collection has one cell for each process. {@code deferred.add(from)} fills the cell of
 * {@code from}, and the proof must then show that a list's cell was empty. Order is not kept, so
 * code that depends on it is refused. The one exception is to ask a sorted collection who is first.
 *
 * <p>Read {@link lamport.translator.library.JavaLibrary} first.
 */
package lamport.translator.library;
