package lamport.specs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.specs.Step.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scopes, steps and properties, as values and as text. */
class ValuesTest {
  @Test
  void aScopeReadsBackFromItsSettings() {
    Scope scope =
        TestWorld.scope("Processes=200 rounds=Unbounded requests=1 lose=2 NETWORK=Reorder");
    Scope read = Scope.smallest();
    for (Map.Entry<String, String> setting : scope.settings().entrySet()) {
      read = read.with(setting.getKey(), setting.getValue());
    }

    assertThat(read).isEqualTo(scope).hasSameHashCodeAs(scope).isNotEqualTo(scope.toString());
    assertThat(scope.toString())
        .contains("processes=200", "rounds=unbounded", "lose=2", "network=reorder");
    for (Scope other : List.of(scope.with("network", "fifo"), scope.with(Bound.LOSE, 1))) {
      assertThat(other).isNotEqualTo(scope).doesNotHaveSameHashCodeAs(scope);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "processes=1, from 2 to 200",
    "processes=201, from 2 to 200",
    "processes=unbounded, from 2 to 200",
    "rounds=x, 'from 1 up, or'",
    "network=lossy, fifo or reorder",
    "colour=red, no setting"
  })
  void aWrongSettingIsExplained(String setting, String message) {
    assertThatThrownBy(() -> TestWorld.scope(setting)).hasMessageContaining(message);
  }

  @Test
  void stepsAreEqualByAllTheirParts() {
    Step step = new Step(Kind.DELIVER, 1, 2, 3);

    assertThat(step)
        .isEqualTo(new Step(Kind.DELIVER, 1, 2, 3))
        .hasSameHashCodeAs(new Step(Kind.DELIVER, 1, 2, 3))
        .isNotEqualTo("a step");
    assertThat(
            List.of(
                new Step(Kind.LOSE, 1, 2, 3),
                new Step(Kind.DELIVER, 0, 2, 3),
                new Step(Kind.DELIVER, 1, 0, 3),
                new Step(Kind.DELIVER, 1, 2)))
        .allSatisfy(other -> assertThat(other).isNotEqualTo(step).doesNotHaveSameHashCodeAs(step));
    assertThat(Arrays.stream(Kind.values()).filter(Kind::isOwed))
        .containsExactly(Kind.ENTER, Kind.RELEASE, Kind.DELIVER);
  }

  @Test
  void propertiesAreReadAsPeopleTypeThem() {
    assertThat(Property.listed(" iii , Clock I,exception"))
        .containsExactly(Property.CLOCK, Property.I, Property.III);
    assertThat(Property.conditions()).hasToString("[clock, I, II, III]");
    assertThatThrownBy(() -> Property.listed("exception")).hasMessageContaining("always checked");
    assertThatThrownBy(() -> Property.listed("I,IV")).hasMessageContaining("'IV'");
  }

  @Test
  void livenessIsToldFromSafety() {
    assertThat(Arrays.stream(Property.values()).filter(Property::isLiveness))
        .containsExactly(Property.III, Property.PROGRESS);
    assertThat(Property.livenessIn(Property.conditions())).isEqualTo(Property.III);
    assertThat(Property.livenessIn(Set.of(Property.PROGRESS))).isEqualTo(Property.PROGRESS);
    assertThat(Property.livenessIn(Set.of(Property.I))).isNull();
  }
}
