package lamport.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import lamport.child.ChildResult;
import lamport.child.ChildTool;
import lamport.semantics.Requirement;

/**
 * Runs {@code lamport check} on a submission, in a JVM of its own.
 *
 * @param options further ones for the command
 */
public record ChildCheck(Rubric rubric, List<String> options, double cpuSeconds, int megabytes)
    implements Grader.Check {
  @Override
  public ChildResult run(Entry entry) {
    List<String> arguments = command();
    // With "./" a file's name can be taken neither for an option nor for a built-in protocol.
    entry.names().forEach(name -> arguments.add("./" + name));
    return ChildTool.run(jvmOptions(), entry.folder(), arguments, cpuSeconds);
  }

  @Override
  public List<String> settings() {
    List<String> settings = command();
    settings.addAll(jvmOptions());
    settings.add(cpuSeconds + " s");
    return settings;
  }

  /** One thread whatever the jobs, so that a check always takes the same time and memory. */
  private List<String> command() {
    List<String> command =
        new ArrayList<>(
            List.of("check", "--keep-going", "--ignore-annotations", "--handed-in", "--threads=1"));
    command.addAll(options.stream().sorted().toList());
    command.add(
        rubric.points().keySet().stream()
            .map(Requirement::toString)
            .collect(Collectors.joining(",", "--properties=", "")));
    return command;
  }

  private List<String> jvmOptions() {
    return List.of("-Xmx" + megabytes + "m", "-Xmn32m");
  }
}
