/** Exercises: their files, their starters, and the checks that they ask for. */
package lamport.course.exercise;
