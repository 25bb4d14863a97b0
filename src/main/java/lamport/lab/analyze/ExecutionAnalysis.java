package lamport.lab.analyze;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lamport.execution.Execution;
import lamport.execution.Execution.Event;
import lamport.execution.HappenedBefore;
import lamport.execution.Relation;
import lamport.execution.VectorStamps;
import lamport.io.Text;

/** All that is worked out about one execution. */
final class ExecutionAnalysis {
  /** Two events, and the chain from the earlier to the later if there is one. */
  record Comparison(int a, int b, Relation relation, List<Integer> chain) {}

  final AnnotatedExecution annotated;
  final Execution execution;
  final RuledStamps stamps;
  final VectorStamps vectors;
  final Marking marking;

  ExecutionAnalysis(AnnotatedExecution annotated) {
    this.annotated = annotated;
    execution = annotated.execution();
    stamps = new RuledStamps(annotated);
    vectors = new VectorStamps(execution);
    marking = Marking.of(annotated, stamps, vectors);
  }

  /** Events with equal stamps are concurrent, so these are the rest of the concurrent pairs. */
  long concurrentWithUnequalStamps() {
    return vectors.concurrentPairs() - stamps.pairsWithEqualStamps();
  }

  /** By its name, else by that in another letter case, else as process:number. */
  Optional<Integer> find(String name) {
    List<Event> events = execution.events();
    return events.stream()
        .filter(event -> event.name().equals(name))
        .findFirst()
        .or(
            () -> {
              List<Event> alike = events.stream().filter(e -> isAlso(e, name)).limit(2).toList();
              return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.<Event>empty();
            })
        .map(Event::id);
  }

  Comparison compare(int a, int b) {
    HappenedBefore order = new HappenedBefore(execution);
    List<Integer> path = order.chain(Math.min(a, b), Math.max(a, b));
    int[] owners = path.stream().mapToInt(event -> execution.event(event).process()).toArray();
    // Of a stretch along one process, only the ends are worth telling.
    List<Integer> turns =
        IntStream.range(0, owners.length)
            .filter(
                i ->
                    i == 0
                        || i == owners.length - 1
                        || owners[i - 1] != owners[i]
                        || owners[i + 1] != owners[i])
            .mapToObj(path::get)
            .toList();
    return new Comparison(a, b, order.between(a, b), turns);
  }

  String sentence(Comparison pair) {
    String verb =
        switch (pair.relation()) {
          case BEFORE -> " happened before ";
          case AFTER -> " happened after ";
          case CONCURRENT -> " is concurrent with ";
          case SAME -> " is the same event as ";
        };
    return annotated.name(pair.a()) + verb + annotated.name(pair.b()) + ".";
  }

  String vector(int event) {
    int[] entries = new int[execution.processes().size()];
    Arrays.setAll(entries, process -> vectors.entry(event, process));
    return Marking.spell(entries);
  }

  String size() {
    return Text.count(execution.size(), "event")
        + " on "
        + Text.count(execution.processes().size(), "process");
  }

  String pairs() {
    long ordered = vectors.orderedPairs();
    long concurrent = vectors.concurrentPairs();
    return Text.count(ordered + concurrent, "pair")
        + ": "
        + Text.number(ordered)
        + " ordered and "
        + Text.number(concurrent)
        + " concurrent. Of the concurrent, "
        + Text.number(concurrentWithUnequalStamps())
        + " have unequal stamps.";
  }

  private boolean isAlso(Event event, String name) {
    return event.name().equalsIgnoreCase(name)
        || name.equalsIgnoreCase(execution.processes().get(event.process()) + ":" + event.place());
  }
}
