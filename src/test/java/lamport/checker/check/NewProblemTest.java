package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Limits;
import lamport.checker.engine.Query;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.checker.replay.Counterexample;
import lamport.checker.search.Control;
import lamport.checker.simulate.Sampler;
import lamport.checker.simulate.Schedule;
import lamport.io.Json;
import lamport.model.Network;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.History;
import lamport.semantics.HistoryInvariant;
import lamport.semantics.Monitor;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import lamport.views.page.ResultPages;
import lamport.views.report.JsonReport;
import lamport.views.report.TextReport;
import org.junit.jupiter.api.Test;

/** A kind of problem that the tool has never heard of, declared in this one file. */
class NewProblemTest {
  /** On a ring, whoever stands sends its id round. It wrongly passes on smaller ids too. */
  static final class Voter {
    final int self;
    final int next;
    boolean leads;

    Voter(int self, int processes) {
      this.self = self;
      next = (self + 1) % processes;
    }

    void receive(int from, Object id, Network<Object> network) {
      if (id.equals(self)) {
        leads = true;
      } else {
        network.send(next, id);
      }
    }
  }

  static final class OneLeader extends StateInvariant {
    OneLeader() {
      super("one-leader", "Agreement", "at most one leads");
    }

    @Override
    public Violation check(State state) {
      List<Integer> leaders =
          IntStream.range(0, state.processes())
              .filter(p -> ((Voter) state.process(p)).leads)
              .boxed()
              .toList();
      return leaders.size() < 2
          ? null
          : new Violation(
              this,
              history ->
                  explain(history, History.names(leaders) + " lead.", List.of(history.length())));
    }
  }

  static final class Election extends Problem {
    Election() {
      super(
          Action.QUIET_START,
          List.of(
              Action.<Voter>of(NetworkEffect.LOCAL, "stands")
                  .startsRound()
                  .runs((voter, network) -> network.send(voter.next, voter.self))
                  .build(),
              Action.deliver(Voter::receive)),
          List.of(new OneLeader()));
    }

    @Override
    public Scope smallest() {
      return Scope.smallest().with(Bound.APP_MESSAGES, 0);
    }

    @Override
    public List<Scope> defaultScopes(Scope base, boolean isSlow) {
      return List.of(base);
    }
  }

  private final Subject subject = Subject.builtIn("ring", new Election(), Voter.class);
  private final ProtocolAnnotations declared = ProtocolAnnotations.of(subject);
  private final Scope scope = subject.problem().smallest();

  @Test
  void itIsSearchedAndExplainedInItsOwnWords() {
    CheckResult result =
        check(new DefaultPlan(subject, declared, scope, Set.of(), Limits.NONE, 1).stages(false));

    assertThat(TextReport.of(result, "", false))
        .contains(
            "Agreement is violated: P0 and P1 lead.",
            "1 stands",
            "gets 0 from P0",
            "at most one leads");
    assertThat(Json.write(JsonReport.of(result)))
        .contains("\"one-leader\"", "\"steps\" : 6", "P0 stands");
    assertThat(ResultPages.of(result).figures()).hasSize(1);
  }

  @Test
  void itIsSampledAndShrunk() {
    Sampler sampler = Sampler.inScope(1, 20, Schedule.MIXED, size -> true, true);
    CheckResult result = check(List.of(Stage.sampled(scope.with(Bound.PROCESSES, 9), sampler)));

    assertThat(result.counterexamples()).extracting(Counterexample::length).containsExactly(6);
  }

  @Test
  void itHoldsWhereOnlyOneStands() {
    Stage one = Stage.required(scope.with(Bound.REQUESTS, 1), new EmbeddedEngine(), Limits.NONE);

    assertThat(check(List.of(one)).verdict()).isEqualTo(Verdict.HOLDS);
  }

  @Test
  void notesThatTheEngineCannotKeepAreRefusedAndNeverPassed() {
    Requirement unknown =
        new HistoryInvariant("fifo", "", "") {
          @Override
          protected Monitor monitor(Scope scope) {
            return (event, world) -> null;
          }
        };

    assertThatThrownBy(
            () ->
                new EmbeddedEngine()
                    .explore(
                        new Query(subject, scope, List.of(unknown)),
                        new Control(1, 100, Long.MAX_VALUE, 100)))
        .hasMessageContaining("cannot keep the notes of fifo");
  }

  private CheckResult check(List<Stage> stages) {
    Plan plan =
        new Plan(
            stages,
            declared.requirements(),
            declared,
            Double.POSITIVE_INFINITY,
            1,
            Plan.UNLESS_OPTIONAL,
            false);
    return new Checker(subject, plan, new Observer() {}).check(Engine.EMBEDDED);
  }
}
