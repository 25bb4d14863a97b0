/**
 * The conditions of Lamport's paper, with one class for each: the Clock Condition, and conditions
 * I, II and III for mutual exclusion. There is also a bound on the number of messages. The packages
 * under {@code lamport.problems} combine conditions with actions into problems.
 *
 * <p>Read {@link lamport.specs.MutualExclusion} first, which is the simplest, and then {@link
 * lamport.specs.ClockCondition}. For example, if a step lets P1 enter while P0 holds the resource,
 * then {@code MutualExclusion.check} counts two holders. It returns a violation, whose explanation
 * is "P0 and P1 both hold the resource."
 */
package lamport.specs;
