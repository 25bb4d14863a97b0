package lamport.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lamport.load.ClaimSubject;
import lamport.specs.Phase;
import lamport.specs.Property;
import lamport.specs.Step;
import lamport.specs.clocks.Claim;
import lamport.specs.clocks.EventGraph;
import lamport.specs.clocks.Refutation;
import lamport.specs.clocks.Stamped;
import lamport.specs.clocks.Stamping;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Plays an execution for a claim about clocks. Of the messages on offer it shows those received.
 */
final class ClaimPlayer implements Playback {
  private final ClaimSubject subject;
  private final Claim claim;
  private final Run run;

  /** What each step added to the graph. */
  private final List<Stamped> added = new ArrayList<>();

  private final Map<Property, Breach> breaches = new EnumMap<>(Property.class);
  private EventGraph graph;

  private ClaimPlayer(ClaimSubject subject, Run run) {
    this.subject = subject;
    this.claim = subject.claim();
    this.run = run;
    graph = EventGraph.empty(run.scope().processes());
  }

  static ClaimPlayer play(ClaimSubject subject, Run run) {
    ClaimPlayer player = new ClaimPlayer(subject, run);
    for (Step step : run.steps()) {
      if (!player.enabled().contains(step)) {
        break;
      }
      player.take(step);
    }
    return player;
  }

  @Override
  public List<Step> enabled() {
    return graph.enabled(run.scope());
  }

  @Override
  public @Nullable String misfit() {
    return added.size() < run.steps().size()
        ? IMPOSSIBLE
        : run.loops() ? "an execution has no loops" : null;
  }

  @Override
  public String describe(Step step) {
    return step.toString();
  }

  @Override
  public Trace trace() {
    Map<Integer, List<TracedMessage>> sent = new HashMap<>();
    Map<Integer, TracedMessage> taken = new HashMap<>();
    for (int i = 0; i < added.size(); i++) {
      Step step = run.steps().get(i);
      if (step.kind == Step.Kind.DELIVER) {
        Stamped send =
            added.stream()
                .filter(e -> e.process == step.peer && e.isEvent)
                .toList()
                .get(step.position);
        TracedMessage message =
            new TracedMessage(
                taken.size(),
                step.peer,
                step.process,
                carried(send),
                false,
                send.stamp,
                stepOf(send));
        taken.put(i + 1, message);
        sent.computeIfAbsent(message.sentIn(), absent -> new ArrayList<>()).add(message);
      }
    }
    List<TracedStep> starts = new ArrayList<>();
    for (int p = 0; p < run.scope().processes(); p++) {
      starts.add(
          new TracedStep(
              0,
              p,
              null,
              null,
              List.of(),
              0,
              Phase.IDLE,
              "",
              Map.of(),
              List.of(),
              List.of(),
              List.of()));
    }
    List<TracedStep> moments = new ArrayList<>();
    List<TracedMessage> inTransit = new ArrayList<>();
    for (int number = 1; number <= added.size(); number++) {
      Stamped entry = added.get(number - 1);
      Step step = run.steps().get(number - 1);
      TracedMessage received = taken.get(number);
      inTransit.addAll(sent.getOrDefault(number, List.of()));
      inTransit.removeIf(message -> received != null && message.id() == received.id());
      moments.add(
          new TracedStep(
              number,
              step.process,
              step,
              received,
              sent.getOrDefault(number, List.of()),
              entry.stamp,
              Phase.IDLE,
              "",
              fieldsAfter(number, step.process),
              List.copyOf(inTransit),
              List.of(),
              facts(entry)));
    }
    return new Trace(
        run.firstSteps(added.size()),
        subject.isClocked(),
        starts,
        moments,
        List.copyOf(breaches.values()));
  }

  private void take(Step step) {
    graph = graph.then(step);
    int owner = step.kind == Step.Kind.PHONE_CALL ? step.peer : step.process;
    List<Stamped> execution = Stamping.of(graph, claim);
    added.add(
        execution.stream()
            .filter(entry -> entry.process == owner)
            .reduce((a, b) -> b)
            .orElseThrow());
    for (Property property : claim.properties) {
      Refutation found = breaches.containsKey(property) ? null : Refutation.of(property, execution);
      if (found != null) {
        List<Integer> pair = List.of(stepOf(found.first), stepOf(found.second));
        breaches.put(
            property,
            new Breach(
                property, added.size(), sentence(property, found.first, found.second), pair));
      }
    }
  }

  private String sentence(Property property, Stamped a, Stamped b) {
    String first = "P" + a.process + "'s event in step " + stepOf(a);
    String second = "P" + b.process + "'s in step " + stepOf(b);
    String truth = a.happenedBefore(b) ? " happened before " : " did not happen before ";
    return switch (property) {
      case VECTORS ->
          first
              + truth
              + second
              + ", but their vectors are "
              + text(a.vector)
              + " and "
              + text(b.vector)
              + ".";
      case STRONG_CLOCK ->
          first
              + " comes before "
              + second
              + " by way of a phone call, but they are stamped "
              + a.stamp
              + " and "
              + b.stamp
              + ".";
      case NO_LOST_WRITE ->
          "P"
              + a.process
              + "'s write of "
              + a.written
              + " in step "
              + stepOf(a)
              + " is gone from P"
              + b.process
              + " in step "
              + stepOf(b)
              + ", although nobody who wrote had seen it.";
      default ->
          first + truth + second + ", but they are stamped " + a.stamp + " and " + b.stamp + ".";
    };
  }

  private List<String> facts(Stamped entry) {
    if (!entry.isEvent) {
      return claim == Claim.STRONG_WITH_STAMP ? List.of("and passes the stamp along") : List.of();
    } else if (claim.writes()) {
      return List.of(entry.written != 0 ? "writes " + entry.written : "keeps " + carried(entry));
    }
    return claim.properties.contains(Property.VECTORS)
        ? List.of("vector " + text(entry.vector))
        : List.of();
  }

  private Map<String, String> fieldsAfter(int steps, int process) {
    Stamped entry =
        added.stream()
            .limit(steps)
            .filter(e -> e.process == process)
            .reduce((a, b) -> b)
            .orElseThrow();
    Map<String, String> fields = new LinkedHashMap<>();
    if (claim.writes()) {
      fields.put("register", carried(entry));
    } else {
      fields.put("clock", Long.toString(entry.stamp));
      fields.put("vector", text(entry.vector));
    }
    return fields;
  }

  private String carried(Stamped send) {
    return claim.writes()
        ? send.kept.stream()
            .map(write -> Integer.toString(write.value))
            .collect(Collectors.joining(", ", "{", "}"))
        : "m(" + send.stamp + ")";
  }

  private int stepOf(Stamped entry) {
    int number = 1;
    while (added.get(number - 1).process != entry.process
        || added.get(number - 1).place != entry.place) {
      number++;
    }
    return number;
  }

  private static String text(long[] vector) {
    return Arrays.stream(vector)
        .mapToObj(Long::toString)
        .collect(Collectors.joining(",", "(", ")"));
  }
}
