import java.util.*;
import java.util.stream.*;

public class Streams extends Idioms {
  public Streams(int self, int processes) { super(self, processes); }

  void tryAll() {
    expect("[0, 1, 3]", IntStream.range(0, 4).boxed().filter(i -> i != 2).toList());
    expect("30", IntStream.rangeClosed(1, 4).mapToLong(i -> i).map(i -> i * i).sum());
    expect("<1,2,3>", IntStream.of(3, 1, 2).sorted().mapToObj(Integer::toString).collect(Collectors.joining(",", "<", ">")));
    expect("9 1.5", Arrays.stream(new long[] {4, 9}).max().orElse(0) + " " + IntStream.of(1, 2).average().getAsDouble());
    expect("8.5", IntStream.of(1, 5).summaryStatistics().getMax() + DoubleStream.of(1.5, 2).sum());
    expect("{0=2, 1=2}", Stream.of(1, 2, 3, 4).collect(Collectors.groupingBy(i -> i % 2, TreeMap::new, Collectors.counting())));
    expect("{false=1, true=5}", Stream.of(1, 2, 3).collect(Collectors.partitioningBy(i -> i > 1, Collectors.summingInt(i -> i))));
    expect("{1=ac, 2=bb}", Stream.of("a", "bb", "c").collect(Collectors.toMap(String::length, s -> s, String::concat)));
    expect("[1, 2][2]", Stream.of(2, 1, 2).collect(Collectors.toCollection(TreeSet::new)) + "" + Stream.of(2, 2).collect(Collectors.toSet()));
    expect("[1, 2][1]", Stream.of(1, 2).collect(Collectors.toUnmodifiableList()) + "" + Stream.of(1).collect(Collectors.toUnmodifiableSet()));
    expect("Optional[1] 2.5", Stream.of(1, 4).collect(Collectors.teeing(Collectors.minBy(Integer::compare), Collectors.averagingInt(i -> i), (a, b) -> a + " " + b)));
    expect("28", Stream.iterate(1, i -> 2 * i).skip(1).limit(5).takeWhile(i -> i < 20).dropWhile(i -> i < 4).reduce(0, Integer::sum));
    expect("2", Stream.of(List.of(1, 2), List.of(2)).flatMap(List::stream).distinct().count());
    expect("true", Stream.concat(Stream.of(1), Stream.ofNullable(null)).allMatch(i -> i > 0) && IntStream.empty().noneMatch(i -> true));
    expect("[a, b]Optional[1]", Arrays.toString(Stream.of("b", "a").sorted().toArray(String[]::new)) + Stream.generate(() -> 1).findFirst());
    expect("-1", Stream.of(1, 2).<Integer>mapMulti((i, out) -> out.accept(-i)).iterator().next());
    expect("[3]", Optional.of(2).filter(i -> i > 1).map(i -> i + 1).flatMap(Optional::of).or(Optional::empty).stream().toList());
    expect("3 NoSuchElementException", OptionalInt.empty().orElseGet(() -> 3) + thrown(() -> Optional.empty().orElseThrow()));
  }
}
