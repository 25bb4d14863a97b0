/**
 * Puts the result of a check or a replay into words, as text for the terminal or as JSON. The HTML
 * pages and the grades reuse the same wording.
 *
 * <p>Read {@link lamport.views.report.TextReport} first. {@link lamport.views.report.RunTable}
 * prints the steps of a counterexample.
 */
package lamport.views.report;
