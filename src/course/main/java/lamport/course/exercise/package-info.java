/**
 * Reads exercises. An exercise is a YAML file that gives the starter code, the scopes to check, the
 * points for each property, and what a student may change or reuse.
 *
 * <p>Read {@link lamport.course.exercise.Exercise} first, and then {@code ExerciseReader}. The
 * built-in exercises are in the resource folder {@code lamport/exercises}.
 */
package lamport.course.exercise;
