/**
 * Presents results to people and to other programs. It decides no verdicts.
 *
 * <ul>
 *   <li>{@code report} writes a result as text or JSON. Start at {@code TextReport}.
 *   <li>{@code page} draws runs as space-time diagrams. Start at {@code ResultPages} and {@code
 *       Figure}.
 *   <li>{@code execution} holds the events and messages that a diagram shows.
 * </ul>
 *
 * <p>For example, this presents the {@code CheckResult} from the example in {@code lamport.checker}
 * in three ways:
 *
 * <pre>{@code
 * TextReport.of(result, "", false); // starts with "no-tie-break: violated"
 * JsonReport.of(result).get("verdict"); // "violated"
 * new Views(Path.of("page.html"), null, null).write(ResultPages.of(result), System.out::println);
 * }</pre>
 */
package lamport.views;
