/**
 * The command line. Together with the workbench in {@code lamport.ui} it forms the part {@code
 * app}, which turns what the user types into calls to the other parts. Results go to standard
 * output. Progress, notes and errors go to standard error.
 *
 * <p>Read {@link lamport.cli.Commands} first, which lists the commands. For example:
 *
 * <pre>{@code
 * lamport check no-tie-break --processes 2
 * }</pre>
 *
 * <p>{@code Main} makes sure that the JVM has the tool's settings. {@code Commands} has picocli
 * parse the options into the {@code CheckRequest} of a {@code CheckCommand}, which runs that
 * request and prints its report. This protocol violates mutual exclusion, so the exit status is 1.
 */
package lamport.cli;
