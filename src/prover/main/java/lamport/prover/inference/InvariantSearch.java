package lamport.prover.inference;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import lamport.prover.protocol.Lemma;
import lamport.prover.protocol.ProofSetting;
import lamport.prover.protocol.StepQuery;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Finds lemmas that are inductive together and that imply some premises. */
final class InvariantSearch implements AutoCloseable {
  /** The lemmas that are shown to be inductive. */
  final Set<Lemma> proved = new LinkedHashSet<>();

  private final SampleSet reachable;
  private final List<QuerySolver> induction = new ArrayList<>();
  private final IdentityHashMap<StepQuery, QuerySolver> premises = new IdentityHashMap<>();

  /** Is told of each lemma that is tried. It may throw to end the search. */
  private final Runnable onNewLemma;

  /** The proved lemmas, and those on trial. */
  private final Set<Lemma> lemmas = new LinkedHashSet<>();

  /** The samples of real runs, and the states that no lemma could tell from them. */
  private SampleSet samples;

  /** For each lemma that was dropped, the step that broke it. */
  private final Map<Lemma, BrokenState> dropped = new LinkedHashMap<>();

  private int mostLiterals;

  InvariantSearch(ProofSetting setting, SampleSet reachable, Runnable onNewLemma) {
    this.reachable = reachable;
    this.onNewLemma = onNewLemma;
    samples = reachable;
    for (StepQuery query : StepQuery.induction(setting)) {
      induction.add(new QuerySolver(query));
    }
  }

  /**
   * Adds lemmas that imply a premise to {@link #proved}. If it finds none, it returns the cause.
   *
   * @param longest the most literals that a new lemma may have
   */
  @Nullable BrokenState prove(StepQuery premise, int longest) {
    if (premise.anyFault().equals("false")) {
      return null;
    }
    QuerySolver solver = premises.computeIfAbsent(premise, QuerySolver::new);
    mostLiterals = longest;
    samples = reachable.copy();
    dropped.clear();
    lemmas.retainAll(proved);
    Set<Lemma> needed = null;
    while (needed == null) {
      BrokenState failure = strengthen(solver, null);
      if (failure != null) {
        return firstCause(failure);
      }
      needed = makeInductive(solver.supportOf(null));
    }
    proved.addAll(needed);
    return null;
  }

  /** Drops the proved lemmas that these premises can do without, the longest first. */
  void shorten(List<StepQuery> wanted, BooleanSupplier mustStop) {
    List<QuerySolver> solvers =
        wanted.stream()
            .filter(premises::containsKey)
            .map(query -> premises.computeIfAbsent(query, QuerySolver::new))
            .toList();
    List<Lemma> longestFirst = new ArrayList<>(proved);
    longestFirst.sort(
        Comparator.comparingInt(lemma -> -lemma.literals().size() - lemma.messages()));
    for (Lemma lemma : longestFirst) {
      Set<Lemma> rest = new LinkedHashSet<>(proved);
      rest.remove(lemma);
      if (!mustStop.getAsBoolean()
          && solvers.stream().allMatch(solver -> solver.shows(null, rest))
          && rest.stream()
              .allMatch(goal -> induction.stream().allMatch(solver -> solver.shows(goal, rest)))) {
        proved.remove(lemma);
      }
    }
  }

  @Override
  public void close() {
    induction.forEach(QuerySolver::close);
    premises.values().forEach(QuerySolver::close);
  }

  /** Returns these lemmas with all that they need to be inductive, or null if one was dropped. */
  private @Nullable Set<Lemma> makeInductive(Set<Lemma> wanted) {
    Set<Lemma> needed = new LinkedHashSet<>();
    Deque<Lemma> pending = new ArrayDeque<>(wanted);
    while (!pending.isEmpty()) {
      Lemma goal = pending.remove();
      if (proved.contains(goal) || !needed.add(goal)) {
        continue;
      }
      for (QuerySolver solver : induction) {
        BrokenState failure = strengthen(solver, goal);
        if (failure != null) {
          takeForReachable(failure);
          return null;
        }
        pending.addAll(solver.supportOf(goal));
      }
    }
    return needed;
  }

  /** Adds lemmas until they show the goal, or returns a state that no lemma can rule out. */
  private @Nullable BrokenState strengthen(QuerySolver solver, @Nullable Lemma goal) {
    while (!solver.shows(goal, lemmas)) {
      onNewLemma.run();
      BrokenState state = solver.brokenState(goal);
      Lemma found = samples.separate(state.before(), mostLiterals);
      if (found == null) {
        return state;
      }
      lemmas.add(found);
    }
    return null;
  }

  private void takeForReachable(BrokenState state) {
    for (PairValues pair : state.after()) {
      samples.add(pair);
      for (Lemma lemma : List.copyOf(lemmas)) {
        if (pair.breaks(lemma)) {
          lemmas.remove(lemma);
          dropped.putIfAbsent(lemma, state);
        }
      }
    }
  }

  /**
   * Follows a failure back through the lemmas that would have ruled it out, to the first that fell.
   */
  private BrokenState firstCause(BrokenState failure) {
    BrokenState cause = failure;
    List<Map.Entry<Lemma, BrokenState>> earlier = new ArrayList<>(dropped.entrySet());
    int at = 0;
    while (at < earlier.size()) {
      Map.Entry<Lemma, BrokenState> one = earlier.get(at++);
      if (cause.before().stream().anyMatch(pair -> pair.breaks(one.getKey()))) {
        cause = one.getValue().breaking(one.getKey());
        earlier = earlier.subList(0, at - 1);
        at = 0;
      }
    }
    return cause;
  }
}
