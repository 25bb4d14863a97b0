/**
 * Presents the result of a simulation or an experiment.
 *
 * <p>A {@code StudyResult} holds a table, hypotheses with their verdicts, and charts, and writes
 * itself as text or JSON. {@code StudyPage} makes a page of it, and {@code ChartSvg} draws the
 * charts.
 */
package lamport.lab.study;
