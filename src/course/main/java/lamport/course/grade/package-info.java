/** Checks a class's submissions, each in a JVM of its own, and scores them. */
package lamport.course.grade;
