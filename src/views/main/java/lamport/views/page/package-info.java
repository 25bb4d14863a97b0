/**
 * Pictures of executions: a page to step through, an SVG, and a ShiViz log. Describe each execution
 * as a {@link lamport.views.page.Figure}, put them on a {@link lamport.views.page.Page}, and hand
 * that to {@link lamport.views.page.Views}.
 */
package lamport.views.page;
