/**
 * What the other parts need to talk to the user and to each other: text, files, JSON, threads and
 * errors. The subpackage {@code child} runs requests in child JVMs, and {@code proof} sends
 * requests to the provers.
 *
 * <p>Read {@link lamport.io.Failure} first. Whatever goes wrong becomes one, so that the terminal,
 * the grader and the workbench can act on its kind without parsing a message. For example:
 *
 * <pre>{@code
 * try {
 *   TextFiles.read(Path.of("missing.txt"), 1 << 20);
 * } catch (BadInput e) {
 *   Failure failure = Failure.of(e);
 *   failure.kind(); // INVALID
 *   failure.printed(); // "missing.txt: cannot read it: there is no such file"
 * }
 * }</pre>
 */
package lamport.io;
