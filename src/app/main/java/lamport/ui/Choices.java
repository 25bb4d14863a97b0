package lamport.ui;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.checker.replay.Player;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedMessage;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;
import lamport.semantics.Bound;
import lamport.semantics.Phase;
import lamport.semantics.Problem;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The steps that one process can take next.
 *
 * @param state its phase, such as "idle"; empty if the problem has no phases to show
 * @param own its steps that take no message
 * @param channels its incoming channels that are not empty
 */
record Choices(String process, String state, List<Choice> own, List<Channel> channels) {
  /**
   * One button. When it is clicked, the page sends back {@code step}, which is a line of a run file
   * or of a typed execution.
   */
  record Choice(String label, String step) {}

  /** The messages from one sender, oldest first. */
  record Channel(String from, List<InChannel> messages) {}

  /**
   * A message in transit. {@code receipt} is the step that receives it, or null if that is not
   * enabled.
   */
  record InChannel(String label, @Nullable String receipt, List<Choice> faults) {}

  /** Returns each process's choices at the end of a played run. */
  static List<Choices> of(Player player, Problem problem) {
    Trace trace = player.trace();
    List<TracedStep> all = Stream.concat(trace.starts().stream(), trace.steps().stream()).toList();
    List<TracedMessage> inTransit = all.get(all.size() - 1).inTransit().toList();
    Map<Integer, Phase> phases = new HashMap<>();
    all.forEach(step -> phases.put(step.process(), step.phase()));
    List<Choices> choices = new ArrayList<>();
    for (int process = 0; process < trace.processes(); process++) {
      int to = process;
      List<Step> steps = player.enabled().stream().filter(step -> step.process == to).toList();
      List<TracedMessage> waiting =
          inTransit.stream().filter(message -> message.to() == to).toList();
      Phase phase = phases.getOrDefault(process, Phase.IDLE);
      choices.add(
          new Choices(
              "P" + process,
              problem.hasGrants() || phase == Phase.CRASHED
                  ? phase.name().toLowerCase(Locale.ROOT)
                  : "",
              steps.stream()
                  .filter(step -> !step.action.kind.takesMessage())
                  .map(step -> new Choice(step.toString().split(" ", 2)[1], step.toString()))
                  .toList(),
              IntStream.range(0, trace.processes())
                  .mapToObj(from -> channel(from, steps, waiting, player, problem))
                  .filter(channel -> !channel.messages.isEmpty())
                  .toList()));
    }
    return choices;
  }

  private static Channel channel(
      int from, List<Step> steps, List<TracedMessage> waiting, Player player, Problem problem) {
    Map<Integer, InChannel> byPosition = new TreeMap<>();
    waiting.stream()
        .filter(message -> message.from() == from)
        .forEach(
            message ->
                byPosition.put(
                    byPosition.size(), new InChannel(Text.plain(message.text()), null, List.of())));
    // The trace omits a logical clock's messages until they are received, so find them from the
    // enabled steps.
    steps.stream()
        .filter(step -> step.action.kind.takesMessage() && step.peer == from)
        .collect(Collectors.groupingBy(step -> step.position))
        .forEach((position, ways) -> byPosition.put(position, message(ways, player, problem)));
    return new Channel("P" + from, List.copyOf(byPosition.values()));
  }

  private static InChannel message(List<Step> ways, Player player, Problem problem) {
    String text = Text.plain(player.textOf(ways.get(0)));
    String receipt = null;
    List<Choice> faults = new ArrayList<>();
    for (Step step : ways) {
      Bound budget = step.action.budget;
      if (step.action.followsCrash) {
        faults.add(new Choice("miss", step.toString()));
      } else if (budget != null && budget.isFault()) {
        faults.add(new Choice(budget.label, step.toString()));
      } else {
        receipt = step.toString();
      }
    }
    return new InChannel(problem.offersMessages() ? "stamp " + text : text, receipt, faults);
  }
}
