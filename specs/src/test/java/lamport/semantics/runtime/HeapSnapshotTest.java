package lamport.semantics.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import lamport.model.Network;
import lamport.problems.mutex.ApplicationMessage;
import lamport.semantics.World;
import org.junit.jupiter.api.Test;

class HeapSnapshotTest {
  static class Base {
    long clock = 1000;
  }

  static final class Owner extends Base {
    static int shared;
    final int id = 3;
    final int[] counts = {1};
    final Object[] slots = {new Base(), null};
    final Map<Integer, String> names = new HashMap<>(Map.of(1, "a"));
    final AtomicInteger atomic = new AtomicInteger();
    final StringBuilder log = new StringBuilder();
    final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
    final List<Object> outside = List.of(Pattern.compile("a"), BigInteger.TEN, new StubNetwork());
    Object link = this;
    List<Integer> values;
  }

  static final class StubNetwork implements Network<String> {
    int sent;

    @Override
    public void send(int to, String message) {
      sent++;
    }

    @Override
    public void broadcast(String message) {}
  }

  @Test
  void eachKindOfChangeIsNamedAndUndone() {
    Map<String, Consumer<Owner>> changes =
        Map.of(
            "clock", owner -> ((Base) owner.slots[0]).clock++,
            "counts", owner -> owner.counts[0]++,
            "slots", owner -> owner.slots[1] = "",
            "names", owner -> owner.names.put(2, "b"),
            "atomic", owner -> owner.atomic.set(1),
            "log", owner -> owner.log.append('x'),
            "link", owner -> owner.link = null,
            "values", owner -> owner.values = List.of());
    changes.forEach(
        (name, change) -> {
          Owner owner = new Owner();
          HeapSnapshot before = new HeapSnapshot(owner, null);
          assertThat(before.changes()).isEmpty();
          change.accept(owner);
          assertThat(before.firstChange()).isEqualTo(name);
          assertThat(before.restore()).isEqualTo(name);
          assertThat(state(owner)).isEqualTo(state(new Owner()));
        });
  }

  private static List<Object> state(Owner owner) {
    return Arrays.asList(
        ((Base) owner.slots[0]).clock,
        owner.slots[1],
        owner.counts[0],
        owner.names,
        owner.atomic.get(),
        owner.log.toString(),
        owner.link == owner,
        owner.values);
  }

  @Test
  void theStateIsInTheUsersFieldsAndInCollections() throws IllegalAccessException {
    Field[] fields = StateFields.find(Owner.class);
    assertThat(fields)
        .extracting(Field::getName)
        .contains("clock", "counts", "link")
        .doesNotContain("id", "shared");
    assertThat(StateFields.find(AtomicInteger.class)[0].get(new AtomicInteger(4))).isEqualTo(4);
    assertThat(List.<Class<?>>of(ArrayList.class, StringBuilder.class, StringBuffer.class))
        .allMatch(type -> StateFields.find(type).length > 0);
    assertThat(
            List.<Class<?>>of(String.class, Pattern.class, World.class, ApplicationMessage.class))
        .allMatch(type -> StateFields.find(type).length == 0);
  }

  @Test
  void nestingCountsInMapsAndFieldsToo() {
    Object maps =
        Map.of(Map.of(1, List.of(List.of(List.of(2)))), List.of(List.of(List.of(List.of(3)))));
    assertThat(ValueText.show(maps)).isEqualTo("{{1=[[...]]}=[[[...]]]}");
    assertThat(ValueText.show(List.of(List.of(List.of(new Owner()))))).contains("counts=...");
  }

  @Test
  void swappingTwiceLeadsBack() {
    Owner owner = new Owner();
    HeapSnapshot before = new HeapSnapshot(owner);
    owner.clock++;
    owner.counts[0]++;
    List<HeapSnapshot.Location> changes = before.changes();
    changes.forEach(HeapSnapshot.Location::swap);
    assertThat(owner.clock + owner.counts[0]).isEqualTo(1001);
    changes.forEach(HeapSnapshot.Location::swap);
    assertThat(owner.clock + owner.counts[0]).isEqualTo(1003);
  }

  @Test
  void readingAndWhatLiesOutsideAreNoChange() {
    Owner owner = new Owner();
    HeapSnapshot before = new HeapSnapshot(owner);
    assertThat(owner.names.keySet()).hasSize(1);
    assertThat(owner.lock.readLock().tryLock()).isTrue();
    owner.lock.readLock().unlock();
    ((StubNetwork) owner.outside.get(2)).send(0, "");
    Owner.shared++;
    assertThat(before.firstChange()).isNull();
    assertThat(before.objects()).startsWith(owner).contains(owner.slots[0]);
    assertThat(before.contains(owner.counts)).isTrue();
    assertThat(before.contains(new Base())).isFalse();
  }

  @Test
  void valuesAreShownWithoutIdentityHashes() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    Object[] values = {
      null, "a\nb", new int[] {1, 2}, Map.of(1, new Base()), new Object(), new StubNetwork()
    };
    assertThat(ValueText.show(values))
        .isEqualTo("[null, \"a b\", [1, 2], {1=Base(clock=1000)}, a Object, a StubNetwork]");
    assertThat(ValueText.show(cycle)).isEqualTo("[[[[...]]]]");
    assertThat(ValueText.show(new Owner()))
        .startsWith("Owner(id=3, counts=[1], ")
        .endsWith("...")
        .hasSize(123);
    assertThat(ValueText.show("x".repeat(118))).hasSize(120);
    Base[] deep = {new Base()};
    assertThat(ValueText.show(List.of(List.of(List.of((Object) deep)))))
        .isEqualTo("[[[[a Base]]]]");
  }
}
