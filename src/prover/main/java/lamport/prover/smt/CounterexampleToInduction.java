package lamport.prover.smt;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import lamport.prover.smt.Z3.Satisfiability;

/** Describes a small state that breaks an obligation. No run need reach that state. */
final class CounterexampleToInduction {
  private static final String NOTHING_WATCHED =
      """
      (forall ((p Process) (q Process) (t Int))
        (and (= watched-stamp 0) (not (knows p)) (not (follows p)) (not (carries p q t))
             (= (released-at p) 0) (= (acked-at p q) 0)))
      """;

  private final Z3 z3;
  private final List<String> processes;
  private final int maxStamp;
  private boolean historyMatters;

  private CounterexampleToInduction(SmallModel model) {
    z3 = model.z3();
    processes = IntStream.range(0, model.processes()).mapToObj(p -> "P" + p).toList();
    maxStamp = model.maxStamp();
  }

  static String describe(SmallModel model, Obligation obligation) {
    CounterexampleToInduction counterexample = new CounterexampleToInduction(model);
    return counterexample.dropWhatIsNotNeeded()
        ? counterexample.describe(obligation)
        : "Z3 found a counterexample, and reached its limit before it could show it.\n";
  }

  /**
   * Simplifies the counterexample by adding constraints, such as that a channel is empty, and keeps
   * each one that leaves it satisfiable. Returns whether Z3 has a model at the end.
   */
  private boolean dropWhatIsNotNeeded() {
    List<String> wishes = new ArrayList<>();
    for (String p : processes) {
      wishes.add("(not (or (knows %s) (follows %s)))".formatted(p, p));
      wishes.add("(= (released-at %s) 0)".formatted(p));
      for (String q : processes) {
        wishes.add("(forall ((t Int)) (not (in-transit %s %s t)))".formatted(p, q));
        wishes.add("(= (queue %s %s) NONE)".formatted(p, q));
        wishes.add("(= (acked-at %s %s) 0)".formatted(p, q));
        wishes.add("(not (heard %s %s))".formatted(p, q));
        for (int t = 0; t <= maxStamp; t++) {
          wishes.add("(not (in-transit %s %s %d))".formatted(p, q, t));
        }
      }
    }
    historyMatters = !grant(NOTHING_WATCHED);
    wishes.forEach(this::grant);
    return z3.check() == Satisfiability.SAT;
  }

  private boolean grant(String wish) {
    boolean possible = z3.check(wish) == Satisfiability.SAT;
    if (possible) {
      z3.run("(assert " + wish + ")");
    }
    return possible;
  }

  private String describe(Obligation obligation) {
    if (!obligation.takesStep()) {
      return "State:\n" + state("");
    }
    return "Before:\n" + state("") + "Step: " + step() + "\nAfter:\n" + state(".next");
  }

  private String step() {
    String action = value("action");
    String words = value("actor") + " " + action.toLowerCase(Locale.ROOT);
    return switch (action) {
      case "Receives" ->
          "%s %s(%s) from %s".formatted(words, value("incoming"), value("stamp"), value("peer"));
      case "Writes" -> words + " to " + value("peer");
      default -> words;
    };
  }

  private String state(String when) {
    StringBuilder text = new StringBuilder();
    for (String p : processes) {
      text.append(
          "  %s %-7s  clock %s  queue %s  heard %s  received %s\n"
              .formatted(
                  p,
                  value("(phase%s %s)".formatted(when, p)),
                  value("(clock%s %s)".formatted(when, p)),
                  row("queue" + when + " " + p).toString().replace("-1", "NONE"),
                  row("heard" + when + " " + p),
                  row("received" + when + " " + p)));
    }
    for (String p : processes) {
      processes.forEach(q -> text.append(channel(p, q, when)));
    }
    return text + (historyMatters ? history(when) : "");
  }

  private String channel(String from, String to, String when) {
    List<String> messages = new ArrayList<>();
    for (int t = 0; t <= maxStamp + 1; t++) {
      String place = "%s %s %s %d)".formatted(when, from, to, t);
      String message = value("(channel" + place);
      if (!message.equals("Nothing")) {
        boolean carries = value("(carries" + place).equals("true");
        messages.add(message + "(" + t + ")" + (carries ? " (carries)" : ""));
      }
    }
    return messages.isEmpty() ? "" : "  %s to %s: %s\n".formatted(from, to, messages);
  }

  private String history(String when) {
    return "  watched: %s at %s  knows %s  follows %s  released-at %s  acked-at %s\n"
        .formatted(
            value("watched-process"),
            value("watched-stamp"),
            row("knows" + when),
            row("follows" + when),
            row("released-at" + when),
            processes.stream().map(p -> row("acked-at" + when + " " + p)).toList());
  }

  /** A function's values, with each process in turn as the last argument. */
  private List<String> row(String application) {
    return processes.stream().map(p -> value("(" + application + " " + p + ")")).toList();
  }

  private String value(String term) {
    return z3.valueOf(term);
  }
}
