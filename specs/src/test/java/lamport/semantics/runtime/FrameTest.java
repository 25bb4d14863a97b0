package lamport.semantics.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What each kind of location lets change. */
class FrameTest {
  static class Part {
    int stamp;
  }

  static class Owner {
    int count;
    final long[] cells = new long[4];
    final Part part = new Part();
    final Map<Integer, Part> parts = new HashMap<>(Map.of(0, part));

    class Inner {
      void raise() {
        count++;
      }
    }
  }

  private final Owner owner = new Owner();
  private final Frame frame = new Frame(new Object[] {owner});

  @Test
  void aFieldMayChangeOnlyIfItIsListed() {
    Owner.Inner inner = owner.new Inner();
    inner.raise();
    frame.field(null, "count");
    frame.field(owner.part, "count");
    assertThat(frame.firstUnlisted()).isEqualTo("count");
    frame.field(inner, "count");
    assertThat(frame.firstUnlisted()).isNull();
  }

  @Test
  void aRangeIncludesBothOfItsEnds() {
    frame.field(owner, "cells");
    frame.elements(owner.cells, 1, 2);
    owner.cells[1] = owner.cells[2] = 1;
    assertThat(frame.firstUnlisted()).isNull();
    owner.cells[3] = 1;
    assertThat(frame.firstUnlisted()).isEqualTo("element 3 of cells");
    owner.cells[0] = 1;
    assertThat(frame.firstUnlisted()).isEqualTo("element 0 of cells");
    frame.all(owner.cells);
    assertThat(frame.firstUnlisted()).isNull();
  }

  @Test
  void aCollectionStandsForItsContentsButNotForTheirFields() {
    frame.field(owner, "parts");
    owner.parts.put(0, new Part());
    owner.parts.put(1, owner.part);
    assertThat(frame.firstUnlisted()).isNull();
    owner.part.stamp++;
    assertThat(frame.firstUnlisted()).isEqualTo("stamp");
  }

  @Test
  void allFieldsOfAnObjectAreNotThoseOfItsParts() {
    frame.all(owner);
    owner.count++;
    owner.parts.clear();
    assertThat(frame.firstUnlisted()).isNull();
    owner.cells[0]++;
    assertThat(frame.firstUnlisted()).isEqualTo("element 0 of cells");
  }
}
