import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

public class Lambdas extends Idioms {
  interface Text { String get(); }
  interface Named extends Supplier<String>, Text {}
  static class Base { int one = 1; Supplier<Integer> both() { return () -> one; } }
  static class Derived extends Base { Supplier<Integer> both() { Supplier<Integer> base = super.both(); Supplier<Integer> own = () -> one + 10; int sum = base.get() + own.get(); return new Supplier<>() { public Integer get() { return sum; } public String toString() { return "" + get(); } }; } }
  static Supplier<String> capturing(long a, double b, char c, boolean d) { return () -> a + " " + b + c + d; }

  public Lambdas(int self, int processes) { super(self, processes); }

  void tryAll() {
    expect("[0, 1, 0]", Stream.of(new Stamp(2, 0), new Stamp(1, 1), new Stamp(1, 0)).sorted(Comparator.comparingLong(Stamp::time).thenComparing(Stamp::id)).map(Stamp::id).toList());
    expect("c", Collections.max(List.of("b", "aa", "c"), Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder())));
    expect("1", Comparator.nullsLast(Comparator.<String>naturalOrder().thenComparingInt(String::length)).compare(null, "a"));
    expect("2=3", Stream.of(Map.entry(1, 9), Map.entry(2, 3)).min(Map.Entry.comparingByValue()).get());
    expect("{1=7}", with(new HashMap<>(Map.of(1, 5L)), m -> m.merge(1, 7L, Math::max)));
    expect("{1=12}", with(new TreeMap<>(Map.of(1, 5)), m -> m.merge(1, 7, Integer::sum)));
    expect("{4=[1]}", with(new HashMap<Integer, List<Integer>>(), m -> m.computeIfAbsent(4, ArrayList::new).add(1)));
    expect("10.0", ((ToLongFunction<Integer>) Integer::intValue).applyAsLong(7) + ((Function<Integer, Double>) Math::sqrt).apply(9));
    expect("1", ((ToIntFunction<Character>) Integer::signum).applyAsInt('a'));
    expect("2", ((IntFunction<long[]>) long[]::new).apply(2).length);
    expect("[1, 2]", with(new ArrayList<Long>(), l -> LongStream.of(1, 2).forEach(l::add)));
    expect("4", with(new AtomicLong(), a -> ((LongConsumer) a::addAndGet).accept(4)));
    expect("true", new Runnable[] {(Runnable & java.io.Serializable & Cloneable) () -> {}}[0] instanceof Cloneable);
    expect("bridged", ((Supplier<String>) (Named) () -> "bridged").get());
    expect("4", Function.<Integer>identity().andThen(x -> x + 1).compose(String::length).apply("abc"));
    expect("false", Predicate.not(String::isEmpty).and(s -> s.length() < 2).or(Predicate.isEqual("zz")).negate().test("zz"));
    expect("4", BinaryOperator.<Integer>maxBy(Integer::compare).apply(3, 4));
    expect("12", new Derived().both());
    expect("2", new Object() { final Supplier<Integer> one = () -> 1; int two() { return one.get() + 1; } }.two());
    expect("1099511627776 0.5ctrue", capturing(1L << 40, 0.5, 'c', true).get());
  }
}
