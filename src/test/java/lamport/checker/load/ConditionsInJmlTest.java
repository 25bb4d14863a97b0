package lamport.checker.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.Fixtures;
import lamport.semantics.Requirement;
import lamport.semantics.runtime.Jml;
import lamport.specs.ClockCondition;
import lamport.specs.EventualGrant;
import lamport.specs.MutualExclusion;
import lamport.specs.RequestOrder;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Holds the monitors to the text of specs/Conditions.java, as the JML checker evaluates it. */
@net.jqwik.api.Tag("slow")
class ConditionsInJmlTest {
  private static final String TEXT = Fixtures.read(Fixtures.ROOT.resolve("specs/Conditions.java"));

  private static final Map<String, Requirement> MONITORS =
      Map.of(
          "clockCondition", ClockCondition.INSTANCE,
          "conditionI", MutualExclusion.INSTANCE,
          "conditionII", RequestOrder.INSTANCE,
          "conditionIII", EventualGrant.INSTANCE);

  /** Each is the method that must notice, a part of the text, and what replaces it. */
  private static final List<List<String>> MISTAKES =
      List.of(
          List.of("clockCondition", "clock[a] < clock[b]", "clock[a] <= clock[b]"),
          List.of("clockCondition", " : clock[a] <= clock[b]", " : true"),
          List.of("clockCondition", "sends[b] || sentAt[b] != NONE", "sends[b]"),
          List.of("conditionI", " && request[r] == request[g]", " && r > g + 1"),
          List.of("conditionII", "happenedBefore[a][request[h]]", "a < request[h]"),
          List.of("conditionII", "a < g && g < h", "a < g && g < events"),
          List.of("conditionIII", "isAtRest ==> ", ""),
          List.of(
              "conditionIII",
              "a < g && g < events; kind[g] == GRANT && request[g] == a",
              "0 <= g && g < events; kind[g] == GRANT"));

  /** The true text and each mistaken one, in one compilation. */
  private static final Compiled CODE =
      JmlClasses.compile(
          "Conditions.java",
          TEXT,
          "Mistakes.java",
          IntStream.range(0, MISTAKES.size())
              .mapToObj(
                  i ->
                      TEXT.replace("public final class Conditions", "class Mistake" + i)
                          .replace(MISTAKES.get(i).get(1), MISTAKES.get(i).get(2)))
              .collect(Collectors.joining()));

  private static final ClassLoader LOADER =
      new ClassLoader(ConditionsInJmlTest.class.getClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
          byte[] code = CODE.classes().get(name);
          return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
        }
      };

  @Example
  void everyClauseIsEvaluated() {
    assertThat(CODE.unchecked()).isEmpty();
  }

  @Property(tries = 200, seed = "1978")
  void theMonitorsAgreeWithTheText(@ForAll long seed) throws ReflectiveOperationException {
    ErraticRun run = new ErraticRun(seed);
    Object history = historyOf(run, "Conditions");
    assertThat(Jml.checkInvariants(history)).as("happened-before").isTrue();
    for (String condition : MONITORS.keySet()) {
      boolean holds = holds(history, condition);
      assertThat(holds).as(condition).isEqualTo(!run.violated.contains(MONITORS.get(condition)));
      Statistics.label(condition)
          .collect(holds)
          .coverage(
              outcomes -> {
                outcomes.check(true).count(count -> count >= 10);
                outcomes.check(false).count(count -> count >= 10);
              });
    }
  }

  @Example
  void eachSeededMistakeDisagreesWithItsMonitor() throws ReflectiveOperationException {
    for (int i = 0; i < MISTAKES.size(); i++) {
      String condition = MISTAKES.get(i).get(0);
      boolean disagrees = false;
      for (int seed = 0; seed < 2_000 && !disagrees; seed++) {
        ErraticRun run = new ErraticRun(seed);
        boolean holds = holds(historyOf(run, "Mistake" + i), condition);
        disagrees = holds == run.violated.contains(MONITORS.get(condition));
      }
      assertThat(disagrees).as(MISTAKES.get(i).toString()).isTrue();
    }
  }

  @Example
  void aWrongHappenedBeforeBreaksTheInvariant() throws ReflectiveOperationException {
    Object history = historyOf(new ErraticRun(1), "Conditions");
    ((boolean[][]) history.getClass().getField("happenedBefore").get(history))[0][1] = true;
    assertThat(Jml.checkInvariants(history)).isFalse();
    assertThat(Jml.takeFailure()).contains("a = 0, b = 1");
  }

  private static Object historyOf(ErraticRun run, String className)
      throws ReflectiveOperationException {
    Constructor<?> constructor = LOADER.loadClass(className).getDeclaredConstructor();
    constructor.setAccessible(true);
    Object history = constructor.newInstance();
    for (Map.Entry<String, Object> value : run.history().entrySet()) {
      Field field = history.getClass().getField(value.getKey());
      field.setAccessible(true);
      field.set(history, value.getValue());
    }
    return history;
  }

  private static boolean holds(Object history, String condition)
      throws ReflectiveOperationException {
    String verdict = JmlClasses.verdictOf(history.getClass(), history, condition);
    assertThat(verdict).matches("holds|`ensures .* is false .*");
    return verdict.equals("holds");
  }
}
