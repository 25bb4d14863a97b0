/**
 * Reads a protocol's objects by reflection, in order to compare, copy and describe them. States are
 * compared by their {@link CanonicalForm}, because a student's {@code equals} may be missing or
 * wrong.
 *
 * <p>Read {@link CanonicalFormWriter} first. {@link ClassLayout} tells it how to read each class.
 * {@link Copier} copies messages, and {@link Describer} turns objects into text.
 *
 * <p>For example, take two processes whose only field is an {@code ArrayList} holding 1 and 2. They
 * have equal forms even if one list has a larger capacity or was modified more often, since neither
 * affects what the process does next. A list holding 2 and 1 gives a different form.
 */
package lamport.checker.heap;
