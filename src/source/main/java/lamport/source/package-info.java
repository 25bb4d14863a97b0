/**
 * Finds the JML in a Java source, parses it, and works out what each clause is about. Both {@code
 * check} and {@code prove} start from here, so they read JML in the same way.
 *
 * <p>Read {@link lamport.source.JmlSource} first, then {@link lamport.source.Clause} and {@link
 * lamport.source.Term}. For example:
 *
 * <pre>
 * //&#64; ensures time &gt; \old(time);
 * void tick() { time++; }
 * </pre>
 *
 * <p>Here {@code JmlSource.read} finds one clause. Its kind is {@code ENSURES}, and it is about the
 * method {@code tick}. Its predicate is a {@code BINARY} term with two parts: a {@code NAME} and an
 * {@code OLD}.
 */
package lamport.source;
