package lamport.prover.inference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.io.Listener;
import lamport.io.Progress;
import lamport.io.Text;
import lamport.io.proof.MutexProof;
import lamport.io.proof.MutexProof.ProofGap;
import lamport.io.proof.MutexProofRequest;
import lamport.prover.Deadline;
import lamport.prover.protocol.Lemma;
import lamport.prover.protocol.PairTerm;
import lamport.prover.protocol.PairTerm.OwnState;
import lamport.prover.protocol.Premises;
import lamport.prover.protocol.Premises.RequestRanking;
import lamport.prover.protocol.ProofCheck;
import lamport.prover.protocol.ProofSetting;
import lamport.prover.protocol.StepQuery;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.system.MutexSystem;
import lamport.translator.system.Transition;
import lamport.translator.system.Translator;
import lamport.translator.system.Trigger;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Takes a mutex's properties in turn through the search, and then through the final check. */
public final class MutexProofSearch {
  private static final int SAMPLED_STEPS = 60_000;
  private static final int MOST_STAMPS_TRIED = 3;

  /**
   * A limit on the search for one premise. It counts work and not time, so the result is the same
   * on every machine.
   */
  private record SearchEffort(int literalsPerLemma, int lemmas) {}

  /** Short lemmas are tried first, since there are so many long ones that are true but useless. */
  private static final List<SearchEffort> EFFORTS =
      List.of(new SearchEffort(3, 3000), new SearchEffort(5, 1000));

  private final MutexProofRequest request;
  private final ProofSetting setting;
  private final Vocabulary vocabulary;
  private final Premises premises;
  private final Deadline deadline;
  private final Listener listener;

  /** For each property whose lemmas are found, its premises. */
  private final Map<String, List<StepQuery>> shown = new LinkedHashMap<>();

  /** The premises for which an effort was not enough. */
  private final Map<SearchEffort, Map<StepQuery, ProofGap>> failed = new HashMap<>();

  private String property = "";
  private String stamp = "";
  private int lemmasLeft;
  private int lemmasTried;

  private MutexProofSearch(MutexProofRequest request, MutexSystem system, Listener listener) {
    this.request = request;
    this.listener = listener;
    deadline = Deadline.after(request.seconds());
    boolean withClock =
        request.properties().contains("clock") || request.properties().contains("II");
    vocabulary = Vocabulary.of(system, request.isReordering(), withClock);
    setting = vocabulary.setting;
    premises = new Premises(setting);
  }

  public static MutexProof prove(MutexProofRequest request, Listener listener) {
    MutexSystem system = Translator.translate(request.className(), request.classFiles());
    return new MutexProofSearch(request, system, listener).run();
  }

  private MutexProof run() {
    SampleSet reachable = new SampleSet(vocabulary);
    RunSampler sampler = new RunSampler(setting, reachable);
    sampler.sample(SAMPLED_STEPS);
    Map<String, ProofGap> gaps = new LinkedHashMap<>();
    SideCondition broken = sampler.broken;
    if (broken != null) {
      String beyond =
          broken.wayOut().isEmpty()
              ? "The proof needs code that never throws, even if it catches the exception."
              : "The proof does not cover that. " + broken.wayOut();
      request
          .properties()
          .forEach(
              name ->
                  gaps.put(
                      name,
                      new ProofGap(
                          "in some runs " + broken.line() + " " + broken.text() + ". " + beyond,
                          null)));
      return new MutexProof(
          List.of(), gaps, List.of(), "", sampler.hasGranted, /* isCutShort= */ false);
    }
    List<Lemma> invariant;
    try (InvariantSearch search = new InvariantSearch(setting, reachable, this::countLemma)) {
      for (String name : request.properties()) {
        property = name;
        showProgress();
        ProofGap gap = seek(search);
        if (gap != null) {
          gaps.put(name, gap);
        }
      }
      if (request.shortensInvariant()) {
        search.shorten(shownPremises(), deadline::hasPassed);
      }
      invariant = new ArrayList<>(search.proved);
    }
    listener.progress(new Progress(1, 1, "checking the invariant", "", 0));
    if (!ProofCheck.isInductive(setting, invariant)
        || !ProofCheck.implies(invariant, shownPremises())) {
      return MutexProof.cutShort(
          request.properties(), "the invariant that was found failed its final check");
    }
    LemmaText words = new LemmaText(setting);
    List<String> clauses =
        invariant.stream()
            .map(words::startingWithP)
            .sorted(Comparator.comparingInt(String::length).thenComparing(text -> text))
            .toList();
    return new MutexProof(
        List.copyOf(shown.keySet()),
        gaps,
        clauses,
        stamp,
        sampler.hasGranted,
        !gaps.isEmpty() && deadline.hasPassed());
  }

  /** Seeks the lemmas for the present property. Returns null, or why the likeliest way failed. */
  private @Nullable ProofGap seek(InvariantSearch search) {
    String obstacle = premises.obstacleTo(property);
    List<RequestRanking> rankings = rankings();
    if (obstacle != null || rankings.isEmpty()) {
      return new ProofGap(
          obstacle != null
              ? obstacle
              : "its proof needs requests to be granted by their stamps, and no field keeps such a stamp",
          null);
    }
    List<ProofGap> gaps = new ArrayList<>();
    for (SearchEffort effort : EFFORTS) {
      for (RequestRanking ranking : rankings) {
        List<StepQuery> queries = premises.of(property, ranking);
        ProofGap gap = seek(search, queries, effort);
        if (gap == null) {
          shown.put(property, queries);
          stamp =
              Premises.needsRanking(property)
                  ? new LemmaText(setting).of(new OwnState(0, ranking.stamp(), false), false)
                  : stamp;
          return null;
        } else if (ranking.equals(rankings.get(0)) && (gaps.isEmpty() || gap.step() != null)) {
          gaps.add(gap);
        }
      }
    }
    return gaps.get(gaps.size() - 1);
  }

  private @Nullable ProofGap seek(
      InvariantSearch search, List<StepQuery> queries, SearchEffort effort) {
    Map<StepQuery, ProofGap> known = failed.computeIfAbsent(effort, key -> new IdentityHashMap<>());
    for (StepQuery query : queries) {
      ProofGap gap = known.get(query);
      // A greater effort may have proved it since.
      if (gap == null || shownPremises().contains(query)) {
        try {
          lemmasLeft = effort.lemmas;
          BrokenState failure = search.prove(query, effort.literalsPerLemma);
          gap = failure == null ? null : new GapText(setting, failure).gap();
        } catch (SearchGivenUp e) {
          gap = new ProofGap(String.valueOf(e.getMessage()), null);
        }
      }
      if (gap != null) {
        known.put(query, gap);
        return gap;
      }
    }
    return null;
  }

  /**
   * The numbers that a request sets. Those that fewer receipts change are likelier to be its stamp.
   */
  private List<RequestRanking> rankings() {
    MutexSystem system = setting.system();
    if (!Premises.needsRanking(property)) {
      return List.of(new RequestRanking(system.table().of(0), true));
    }
    Transition requestStep = system.on(Trigger.REQUEST).get(0);
    List<Expr> stamps = new ArrayList<>();
    for (PairTerm term : setting.terms()) {
      if (term instanceof OwnState own
          && own.side() == 0
          && !own.isTruth()
          && !Vocabulary.isIdentity(term)
          && !own.value().mentions(Symbol.INDEX)
          && !requestStep.after(own.value()).equals(own.value())) {
        stamps.add(own.value());
      }
    }
    stamps.sort(
        Comparator.comparingLong(
            value ->
                system.steps().stream()
                    .filter(step -> step.trigger().hasPeer() && !step.after(value).equals(value))
                    .count()));
    List<RequestRanking> rankings = new ArrayList<>();
    for (Expr value : stamps.subList(0, Math.min(stamps.size(), MOST_STAMPS_TRIED))) {
      rankings.addAll(List.of(new RequestRanking(value, true), new RequestRanking(value, false)));
    }
    return rankings;
  }

  private List<StepQuery> shownPremises() {
    Set<StepQuery> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    return shown.values().stream().flatMap(List::stream).filter(seen::add).toList();
  }

  private void countLemma() {
    if (deadline.hasPassed()) {
      throw new SearchGivenUp("the time ran out; --time-limit gives more");
    } else if (--lemmasLeft < 0) {
      throw new SearchGivenUp("the search for an invariant reached its limit");
    } else if (++lemmasTried % 20 == 0) {
      showProgress();
    }
  }

  private void showProgress() {
    List<String> all = request.properties();
    listener.progress(
        new Progress(
            all.indexOf(property) + 1,
            all.size(),
            "seeking an invariant for " + property,
            Text.count(lemmasTried, "clause") + " tried",
            lemmasTried));
  }
}
