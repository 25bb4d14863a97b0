/**
 * The model checker. A check passes through four phases:
 *
 * <ul>
 *   <li>Load: {@code load} compiles and loads the protocol, with help from {@code jml}. Its code
 *       then runs under {@code guard}, which uses {@code heap} to compare and copy its objects.
 *   <li>Explore: {@code embedded} searches every run of a scope, using {@code search}.
 *       Alternatively, {@code pathfinder} has Java PathFinder search it, or {@code simulate}
 *       samples random runs. All three take the query and return the result that {@code engine}
 *       defines.
 *   <li>Replay: {@code replay} plays each run that an engine found, to confirm and explain it.
 *   <li>Check: {@code check} does the last two for each stage of a plan, and decides the verdicts.
 * </ul>
 *
 * <p>Read {@link lamport.checker.check.Checker} first. This checks a faulty built-in protocol in
 * its smallest scope:
 *
 * <pre>{@code
 * Subject subject = BuiltIn.named("no-tie-break").orElseThrow().load();
 * Stage stage = Stage.required(subject.problem().smallest(), new EmbeddedEngine(), Limits.NONE);
 * ProtocolAnnotations declared = ProtocolAnnotations.of(subject);
 * Plan plan = new Plan(List.of(stage), subject.requirements(), declared, 60, 1, Plan.KEEP_GOING, false);
 * CheckResult result = new Checker(subject, plan, new Observer() {}).check(Engine.EMBEDDED);
 * result.verdict(); // violated
 * result.counterexamples().get(0).requirement(); // I, which is mutual exclusion
 * }</pre>
 */
package lamport.checker;
