package lamport.checker.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search and its store, on a grid whose answers are known by arithmetic. */
class SearchTest {
  private static final int CORNER = 1;

  /** Each step adds {@code stride} to one slot, so a large stride makes the layout widen often. */
  private record Grid(int dimensions, int side, int stride) implements StateSpace {
    @Override
    public int[] initial() {
      return new int[dimensions];
    }

    @Override
    public int inspect(int[] state) {
      return state[0] == (side - 1) * stride && state[dimensions - 1] == stride ? CORNER : 0;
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
  }

  @ParameterizedTest
  @CsvSource({"2, 600, 1", "3, 70, 30000001", "6, 8, 1", "13, 3, 1000", "17, 2, 2147483647"})
  void storesEveryStateExactlyOnce(int dimensions, int side, int stride) {
    Search search =
        Search.of(
            new Grid(dimensions, side, stride),
            0,
            Integer.MAX_VALUE,
            new Control(3, Long.MAX_VALUE, Long.MAX_VALUE, 5000));

    assertThat(search.isComplete()).isTrue();
    assertThat(search.states()).isEqualTo(Math.round(Math.pow(side, dimensions)));
    assertThat(search.depth()).isEqualTo(dimensions * (side - 1));
    assertThat(search.runTo(CORNER)).hasSize(side).endsWith(dimensions - 1L);
  }

  @Test
  void stopsOnceAllThatIsWantedIsFound() {
    Search search =
        Search.of(
            new Grid(3, 4, 1),
            CORNER,
            Integer.MAX_VALUE,
            new Control(1, 1000, Long.MAX_VALUE, 1000));

    assertThat(search.runTo(CORNER)).isEqualTo(List.of(0L, 0L, 0L, 2L));
    assertThat(search.isComplete()).isFalse();
    assertThat(search.limit()).isNull();
  }

  @Test
  void aSearchThatIsStoppedBeforeItStartsIsNotComplete() {
    Control control = new Control(1, 1000, Long.MAX_VALUE, 1000);
    control.stop(Limit.INTERRUPT);

    Search search = Search.of(new Grid(2, 2, 1), 0, Integer.MAX_VALUE, control);

    assertThat(search.isComplete()).isFalse();
    assertThat(search.limit()).isEqualTo(Limit.INTERRUPT);
  }

  @Test
  void aFullIdSpaceIsALimitOfItsOwn() {
    Grid grid = new Grid(2, 100, 1);
    StateSpace runsOutOfIds =
        new StateSpace() {
          @Override
          public int[] initial() {
            return grid.initial();
          }

          @Override
          public int inspect(int[] state) {
            if (state[0] == 7) {
              throw new IdSpaceFull("messages");
            }
            return 0;
          }

          @Override
          public void expand(int[] state, Successors successors) {
            grid.expand(state, successors);
          }

          @Override
          public void normalize(Successors successors) {}
        };

    Search search =
        Search.of(runsOutOfIds, 0, Integer.MAX_VALUE, new Control(2, 1000, Long.MAX_VALUE, 1000));

    assertThat(search.isComplete()).isFalse();
    assertThat(search.limit()).isEqualTo(Limit.ID_SPACE);
    assertThat(search.depth()).isEqualTo(6);
  }

  @Test
  void aLimitReportsOnlyTheLevelsThatWereCoveredInFull() {
    Search search =
        Search.of(
            new Grid(2, 100, 1), 0, Integer.MAX_VALUE, new Control(1, 20, Long.MAX_VALUE, 1000));

    assertThat(search.limit()).isEqualTo(Limit.STATES);
    assertThat(search.depth()).isEqualTo(4);
    assertThat(search.states()).isEqualTo(1 + 2 + 3 + 4 + 5);
  }
}
