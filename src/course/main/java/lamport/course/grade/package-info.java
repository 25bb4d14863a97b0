/**
 * Checks a whole class's submissions, each in a child JVM, and writes summary.csv and each
 * student's feedback. Outcomes are stored, so grading again checks only what has changed.
 *
 * <p>Read {@link lamport.course.grade.Grader} first. {@link lamport.course.grade.StudentWork} finds
 * the submissions, and {@link lamport.course.grade.Results} writes the files.
 */
package lamport.course.grade;
