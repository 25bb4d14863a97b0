package lamport.checker.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Subject;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.StateVariable;
import lamport.translator.system.MutexSystem;
import lamport.translator.system.Transition;
import lamport.translator.system.Transition.Emission;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that are planted in a translation are caught by its comparison with the real code. */
class TranslationCheckTest {
  @TempDir Path folder;

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"lamport", "ricart-agrawala", "lamport-footnotes"})
  void aFaultInAnyExpressionIsCaught(String name) {
    Subject subject = BuiltIn.named(name).orElseThrow().load();
    MutexSystem right = MutexProver.translate(subject);
    Map<String, MutexSystem> faulty = faultsIn(right);

    assertThat(mismatch(right, subject)).isNull();
    assertThat(faulty).hasSizeGreaterThan(25);
    faulty.forEach((fault, system) -> assertThat(mismatch(system, subject)).as(fault).isNotNull());
  }

  /** To translate an edited class is to have a translator that gets that piece of Java wrong. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          arithmetic | stamp >= x | stamp > x | this.flag
          arithmetic | Math.min | Math.max | this.x
          loops that count and set flags | p >= 0; p--) { if (p == self) continue; | p >= 0; p--) { | this.flag
          a tick before each send | ++clock); owed | clock++); owed | a message
          a list that is drained | net.send(p, clock) | flag = flag | who gets a message
          an iterator that removes | it.remove(); | '' | this.asked[]
          a priority queue | .reversed() | '' | this.flag
          objects that share and replace each other | same = one | same = new Box(0) | this.
          """)
  void aMistranslatedIdiomIsCaught(String title, String right, String wrong, String difference) {
    Idiom idiom =
        Idiom.allIn("idioms.txt").stream()
            .filter(one -> one.title().equals(title))
            .findFirst()
            .orElseThrow();
    assertThat(idiom.source()).contains(right);
    Subject edited = new Idiom(title, idiom.source().replace(right, wrong)).load(folder);

    assertThat(mismatch(MutexProver.translate(edited), idiom.load(folder))).contains(difference);
  }

  @Test
  void anExceptionThatTheTranslationMissesIsCaught() {
    Idiom throwing = Idiom.allIn("throwing.txt").get(0);
    Subject harmless =
        new Idiom("", throwing.source().replace("asked.get(from)", "0")).load(folder);

    assertThat(mismatch(MutexProver.translate(harmless), throwing.load(folder)))
        .isEqualTo(
            "With 2 processes, the step \"P1 receives from P0\" differs in that the code throws NullPointerException.");
  }

  private static String mismatch(MutexSystem system, Subject subject) {
    return new TranslationCheck(system, subject.protocol(), false).findMismatch();
  }

  /** Each update, send, guard and time of each step gets a fault of its own. */
  private static Map<String, MutexSystem> faultsIn(MutexSystem system) {
    Map<String, MutexSystem> faulty = new LinkedHashMap<>();
    Expr one = system.table().of(1);
    for (Transition step : system.steps()) {
      Map<String, Transition> edits = new LinkedHashMap<>();
      for (StateVariable variable : step.next().keySet()) {
        Map<StateVariable, Expr> next = new HashMap<>(step.next());
        next.remove(variable);
        if (variable.name().contains("#")) {
          continue; // The count of objects is in no real field.
        }
        edits.put(
            "keeps " + variable.name(),
            edited(step, step.isAllowed(), next, step.sends(), step.timeAfter()));
      }
      for (Emission send : step.sends()) {
        Map<StateVariable, Expr> parts = new HashMap<>(send.parts());
        parts.put(system.sendStamp(), send.part(system.sendStamp()).plus(one));
        Expr toLower =
            send.guard()
                .and(system.table().of(Symbol.INDEX).lessThan(system.table().of(Symbol.SELF)));
        Map<String, Emission> wrongSends =
            Map.of(
                "a wrong stamp", new Emission(send.guard(), send.kind(), parts, send.time()),
                "a wrong kind",
                    new Emission(send.guard(), send.kind() == 0 ? 1 : 0, send.parts(), send.time()),
                "too few sends", new Emission(toLower, send.kind(), send.parts(), send.time()));
        wrongSends.forEach(
            (fault, wrong) ->
                edits.put(
                    fault,
                    edited(step, step.isAllowed(), step.next(), List.of(wrong), step.timeAfter())));
      }
      edits.put(
          "a wrong guard",
          edited(step, step.isAllowed().not(), step.next(), step.sends(), step.timeAfter()));
      edits.put(
          "a wrong time",
          edited(step, step.isAllowed(), step.next(), step.sends(), step.timeAfter().plus(one)));
      edits.forEach(
          (fault, wrong) -> {
            List<Transition> all = new ArrayList<>(system.transitions());
            all.set(all.indexOf(step), wrong);
            faulty.put(
                step.trigger() + " " + step.received() + " " + fault,
                new MutexSystem(
                    system.table(),
                    system.variables(),
                    system.parts(),
                    system.kinds(),
                    all,
                    system.sendStamp(),
                    system.state(),
                    system.message()));
          });
    }
    return faulty;
  }

  private static Transition edited(
      Transition step,
      Expr isAllowed,
      Map<StateVariable, Expr> next,
      List<Emission> sends,
      Expr timeAfter) {
    return new Transition(
        step.trigger(),
        step.received(),
        step.isInPhase(),
        isAllowed,
        next,
        sends,
        step.timeBefore(),
        timeAfter,
        step.sideConditions(),
        step.lines());
  }
}
