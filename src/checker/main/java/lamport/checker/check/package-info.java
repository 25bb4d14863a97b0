/**
 * Runs a check from start to finish. A plan is a list of stages, and each stage searches or samples
 * one scope. The runs that the stages find are replayed, and their findings are combined into one
 * verdict for each property.
 *
 * <p>Read {@link lamport.checker.check.Checker} first, and then {@link
 * lamport.checker.check.CheckResult}. {@link lamport.checker.check.DefaultPlan} chooses the stages
 * if the user gives no size.
 */
package lamport.checker.check;
