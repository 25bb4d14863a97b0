package lamport.checker.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.logging.LogRecord;
import lamport.semantics.Refusal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Each try goes through all the {@link Sample}s. */
class CanonicalFormTest {
  private static final List<Sample> SAMPLES = Sample.all();

  private final Canonicalizer forms = new Canonicalizer();

  @Provide
  Arbitrary<List<Integer>> numbers() {
    return Arbitraries.integers()
        .between(0, Sample.LIMIT - 1)
        .list()
        .uniqueElements()
        .ofMaxSize(20);
  }

  @Property(tries = 12)
  void readingNeverChangesAForm(
      @ForAll("numbers") List<Integer> numbers, @ForAll @IntRange(max = 20) int argument) {
    assertThat(SAMPLES)
        .allSatisfy(
            sample -> {
              Object object = sample.make().apply(numbers);
              CanonicalForm before = forms.ofProcess(object);
              Reads.all(object, argument);
              Describer.describe(object);
              assertThat(forms.ofProcess(object)).isEqualTo(before);
            });
  }

  @Property(tries = 40)
  void aFormChangesWithTheContentsAndWithNothingElse(@ForAll("numbers") List<Integer> numbers) {
    List<Integer> fewer = numbers.subList(0, Math.max(0, numbers.size() - 1));
    assertThat(SAMPLES)
        .allSatisfy(
            sample -> {
              CanonicalForm form = forms.ofProcess(sample.make().apply(numbers));
              assertThat(forms.ofProcess(sample.make().apply(numbers))).isEqualTo(form);
              assertThat(forms.ofProcess(sample.make().apply(fewer)).equals(form))
                  .isEqualTo(numbers.isEmpty());
            });
  }

  @Property(tries = 12)
  void aCopyWorksLikeItsOriginal(@ForAll("numbers") List<Integer> numbers) {
    assertThat(SAMPLES)
        .allSatisfy(
            sample -> {
              Object object = sample.make().apply(numbers);
              Object copy = Copier.copy(object);
              Reads.all(copy, 0);
              assertThat(forms.ofProcess(copy)).isEqualTo(forms.ofProcess(object));
              assertThat(Describer.describe(copy)).isEqualTo(Describer.describe(object));
              if (copy instanceof Collection<?> all) {
                assertThat(all.size()).isEqualTo(numbers.size());
              }
            });
  }

  @Example
  void aBitSetsSpareRoomCountsOnlyIfItIsLookedAt() {
    BitSet roomy = new BitSet();
    roomy.set(100);
    roomy.clear();
    Canonicalizer looking = new Canonicalizer(Set.of(Internal.BIT_SET_SIZE));

    assertThat(forms.ofProcess(roomy)).isEqualTo(forms.ofProcess(new BitSet()));
    assertThat(looking.ofProcess(roomy)).isNotEqualTo(looking.ofProcess(new BitSet()));
  }

  @Example
  void aSubListThatWouldThrowDiffersFromOneThatWorks() {
    List<Integer> list = new ArrayList<>(List.of(1));
    List<Integer> view = list.subList(0, 1);
    CanonicalForm working = forms.ofProcess(view);
    list.clear();
    list.add(1);

    assertThat(forms.ofProcess(view))
        .isNotEqualTo(working)
        .isEqualTo(forms.ofProcess(Copier.copy(view)));
    assertThat(Describer.describe(view)).contains("has changed");
  }

  @Example
  void aConstantOfTheLibraryDiffersFromAnEqualObject() {
    assertThat(forms.ofProcess(BigInteger.ZERO)).isNotEqualTo(forms.ofProcess(new BigInteger("0")));
  }

  @Example
  void aReadHoldDiffersFromAWriteHold() {
    ReentrantReadWriteLock read = new ReentrantReadWriteLock();
    ReentrantReadWriteLock write = new ReentrantReadWriteLock();

    assertThat(read.readLock().tryLock() && write.writeLock().tryLock()).isTrue();
    assertThat(forms.ofProcess(read)).isNotEqualTo(forms.ofProcess(write));
  }

  @Example
  void aHeldLockCannotBeSent() {
    ReentrantLock lock = new ReentrantLock();

    assertThat(lock.tryLock()).isTrue();
    assertThatThrownBy(() -> forms.ofMessage(lock))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("Thread");
  }

  @Example
  void aMissingFieldOfTheJdkIsRefused() {
    assertThatThrownBy(() -> JdkFields.get(new HashMap<>(), "renamed"))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("java.util.HashMap", "no field 'renamed'");
  }

  @Example
  void aClosedPackageIsRefused() {
    assertThatThrownBy(() -> JdkFields.named(LogRecord.class, "message"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("--add-opens=java.logging/java.util.logging");
  }
}
