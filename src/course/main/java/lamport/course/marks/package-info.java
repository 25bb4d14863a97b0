/**
 * Turns the result of one check or proof into points. A {@link lamport.course.marks.Scorecard} has
 * one mark for each property of the exercise, and only a property that holds earns its points.
 *
 * <p>Read {@link lamport.course.marks.ExerciseGrade} first.
 */
package lamport.course.marks;
