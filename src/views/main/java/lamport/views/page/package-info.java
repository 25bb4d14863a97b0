/**
 * Draws executions as space-time diagrams: an HTML page to step through, an SVG, and a ShiViz log.
 *
 * <p>Read {@link lamport.views.page.Figure} first: it holds all that one diagram shows. {@code
 * TraceFigure} makes one from a protocol's run. {@code Grid} then places the events, {@code Layout}
 * places the messages and labels, and {@code Diagram} draws them. This writes one execution to
 * run.svg:
 *
 * <pre>{@code
 * Figure figure = new Figure(execution, "Example", "P sends a message to Q.");
 * Page page = new Page("Example", "", List.of(figure), List.of());
 * new Views(null, Path.of("run.svg"), null).write(page, System.out::println);
 * }</pre>
 */
package lamport.views.page;
