/**
 * What a course needs on top of the checker: requests, exercises and grading.
 *
 * <ul>
 *   <li>{@code request} holds the requests that the command line, the workbench, the grader and the
 *       assertions in {@code lamport.junit} all use. Start at {@code CheckRequest}.
 *   <li>{@code exercise} reads exercise files, which say what to check and what it is worth.
 *   <li>{@code marks} turns the result of one check into points.
 *   <li>{@code grade} checks a whole class's submissions, and writes the grades and feedback.
 * </ul>
 *
 * <p>For example, this does the same as {@code lamport check Mine.java --exercise tie}, where
 * Mine.java is that exercise's unchanged starter code:
 *
 * <pre>{@code
 * CheckRequest request = new CheckRequest();
 * request.search.arguments = List.of("Mine.java");
 * request.search.exerciseName = "tie";
 * Answer answer = request.answer(new Notes(), System.out::print);
 * answer.verdict(); // violated
 * answer.scorecard().score(); // 0, out of 10
 * }</pre>
 */
package lamport.course;
