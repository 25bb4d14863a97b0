package lamport.course.request;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Stage;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.check.StageResult;
import lamport.checker.pathfinder.JpfConfig;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.views.report.Conclusion;

/** Chooses what goes into a .jpf file, by what the check has found. */
final class JpfExport {
  private JpfExport() {}

  /**
   * Writes the .jpf file, with the first scope that has a violation listed first. Returns a note
   * for the user.
   */
  static String write(JpfConfig config, CheckResult result) {
    Optional<StageResult> failed =
        result.stages().stream()
            .filter(one -> !one.exploration().isSampled() && !one.counterexamples().isEmpty())
            .findFirst();
    Stream<Stage> required =
        result.plan().stages().stream().filter(stage -> stage.kind() == StageKind.REQUIRED);
    List<Scope> scopes =
        Stream.concat(Stream.of(failed.orElse(result.stages().get(0)).stage()), required)
            .map(Stage::scope)
            .distinct()
            .toList();
    boolean onlyLoops =
        failed.isPresent()
            && failed.get().counterexamples().stream().allMatch(found -> found.run().loops());
    List<Requirement> asked =
        result.plan().requirements().stream()
            .filter(result.subject().protocol()::isSubjectTo)
            .filter(one -> !one.isGoal()) // Plain JPF would stop at the state that is wanted.
            .toList();
    return config.write(scopes, asked, onlyLoops, new Conclusion(result).headline())
        ? "wrote " + config.file() + " and its jar; its first lines say how to run it"
        : config.file() + " was edited, so only its jar was written; delete it for a new one";
  }
}
