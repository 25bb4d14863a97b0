package lamport.checker.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sweep, on a grid whose answers are known by arithmetic. */
class SweepTest {
  private static final int LABEL = 1;

  /** Each step adds {@code stride} to one slot, and gains the progress that a function gives. */
  private record Grid(
      int dimensions, int side, int stride, IntBinaryOperator gain, ToIntFunction<int[]> labels)
      implements StateSpace {
    @Override
    public int[] initial() {
      return new int[dimensions];
    }

    @Override
    public int inspect(int[] state) {
      return labels.applyAsInt(state);
    }

    @Override
    public void expand(int[] state, Successors successors) {
      for (int slot = 0; slot < dimensions; slot++) {
        if (state[slot] < (side - 1) * stride) {
          successors.add(slot, 0);
          successors.set(slot, state[slot] + stride);
        }
      }
    }

    @Override
    public void normalize(Successors successors) {}

    @Override
    public long progress(int[] state, Successors successors) {
      int slot = (int) successors.step();
      long gained = gain.applyAsInt(slot, state[slot] / stride);
      return (gained << Integer.SIZE) | (gained == 0 ? 0 : slot);
    }
  }

  /** Slot 0 gains nothing, so each region is a line of states. Later slots gain ever more. */
  @ParameterizedTest
  @CsvSource({"2, 300, 1", "3, 40, 30000001", "6, 7, 1", "11, 3, 1000", "15, 2, 2147483647"})
  void searchesEveryStateExactlyOnce(int dimensions, int side, int stride) {
    Grid grid = new Grid(dimensions, side, stride, (slot, value) -> slot, state -> 0);
    Sweep sweep = Sweep.of(grid, LABEL, control(5000));
    assertThat(sweep.isComplete()).isTrue();
    assertThat(sweep.states()).isEqualTo(Math.round(Math.pow(side, dimensions)));
    assertThat(sweep.depth()).isEqualTo(dimensions * (side - 1));
  }

  @Test
  void onlyAnEndingLabelEndsIt() {
    Grid grid = new Grid(3, 9, 1, (slot, value) -> 1, state -> state[2] == 4 ? LABEL : 0);
    Sweep ended = Sweep.of(grid, LABEL, control(100));
    assertThat(ended.found(LABEL)).isTrue();
    assertThat(ended.isComplete()).isFalse();
    Sweep whole = Sweep.of(grid, 2 * LABEL, control(100));
    assertThat(whole.found(LABEL)).isTrue();
    assertThat(whole.isComplete()).isTrue();
  }

  @Test
  void aLabelOnTheLastStateIsNoPass() {
    Grid grid =
        new Grid(2, 5, 1, (slot, value) -> 1, state -> state[0] + state[1] == 8 ? LABEL : 0);
    assertThat(Sweep.of(grid, LABEL, control(100)).isComplete()).isFalse();
  }

  @Test
  void givesUpIfAStepLosesProgress() {
    Control control = control(100);
    Grid grid = new Grid(3, 9, 1, (slot, value) -> slot == 1 && value == 7 ? -1 : 1, state -> 0);
    assertThat(Sweep.of(grid, LABEL, control).isComplete()).isFalse();
    assertThat(control.isStopped()).isFalse();
  }

  @Test
  void givesUpPastTheLimitOnDepth() {
    Grid grid = new Grid(2, 11, 1, (slot, value) -> slot, state -> 0);
    assertThat(Sweep.of(grid, LABEL, control(20)).isComplete()).isTrue();
    assertThat(Sweep.of(grid, LABEL, control(19)).isComplete()).isFalse();
  }

  @Test
  void givesUpARegionThatMayBeEndless() {
    Sweep sweep =
        Sweep.of(new Grid(3, 100, 1, (slot, value) -> 0, state -> 0), LABEL, control(1000));
    assertThat(sweep.isComplete()).isFalse();
    assertThat(sweep.states()).isLessThan(300_000);
  }

  @Test
  void givesUpIfNearlyEachStateHasARegionOfItsOwn() {
    Grid grid = new Grid(22, 2, 1, (slot, value) -> (1 << 22) + (1 << slot), state -> 0);
    Sweep sweep = Sweep.of(grid, LABEL, control(100));
    assertThat(sweep.isComplete()).isFalse();
    assertThat(sweep.states()).isLessThan(200_000);
  }

  /** Slot 1 gains much, so a sweep gets deep into slot 0 while a state of depth 1 still waits. */
  @Test
  void aStoppedSweepClaimsOnlyTheDepthThatItHasCovered() {
    Control control = control(1000);
    ToIntFunction<int[]> stopsAt30 =
        state -> {
          IntStream.of(state).filter(at -> at == 30).forEach(at -> control.stop(Limit.TIME));
          return 0;
        };
    Sweep sweep =
        Sweep.of(new Grid(2, 40, 1, (slot, value) -> 1 + 6 * slot, stopsAt30), 0, control);
    assertThat(sweep.isComplete()).isFalse();
    // With a progress of 30, the state (2, 4) was being searched, and (0, 5) was not reached.
    assertThat(sweep.depth()).isEqualTo(4);
  }

  private static Control control(int depth) {
    return new Control(3, Long.MAX_VALUE, Long.MAX_VALUE, depth);
  }
}
