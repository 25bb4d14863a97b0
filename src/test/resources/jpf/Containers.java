import java.util.*;

public class Containers extends Idioms {
  public Containers(int self, int processes) { super(self, processes); }

  void tryAll() {
    expect("[4]", with(new ArrayList<>(List.of(3, 1, 2)), l -> { l.removeIf(i -> i == 2); l.replaceAll(i -> i + 1); l.sort(null); l.subList(0, 1).clear(); }));
    expect("[2, 1, 2]", with(new LinkedList<>(List.of(1, 2)), l -> l.addFirst(l.descendingIterator().next())));
    expect("[2, 1]", with(new ArrayDeque<>(List.of(1, 2)), d -> d.push(d.pollLast())).clone());
    expect("3", with(new PriorityQueue<Integer>(Comparator.reverseOrder()), q -> q.addAll(List.of(1, 3, 2))).poll());
    expect("[1][1]{1=2}", with(new Stack<Integer>(), s -> s.push(1)) + "" + new Vector<>(List.of(1)) + new Hashtable<>(Map.of(1, 2)));
    expect("{2=4, 1=1}5", new TreeMap<>(Map.of(1, 1, 2, 4, 3, 9)).headMap(3, false).descendingMap() + "" + new TreeSet<>(Set.of(1, 5)).ceiling(2));
    expect("[1=3, 0=5]", with(new LinkedHashMap<>(Map.of(1, 2)), m -> { m.compute(0, (k, v) -> 5); m.replaceAll((k, v) -> v + k); }).entrySet());
    expect("[2, 1]{ASK=1}", new LinkedHashSet<>(List.of(2, 1)) + "" + with(new IdentityHashMap<Kind, Integer>(), m -> m.put(Kind.ASK, 1)));
    expect("{GRANT=1}", with(new EnumMap<Kind, Integer>(Kind.class), m -> m.merge(Kind.GRANT, 1, Integer::sum)).clone());
    expect("[GRANT, DONE][0, 1, 2]", EnumSet.complementOf(EnumSet.of(Kind.ASK)) + "" + EnumSet.allOf(Kind.class).stream().map(Kind::ordinal).toList());
    expect("[1, 2, 3, 70]{0, 2}", with(new BitSet(), b -> { b.set(1, 4); b.flip(70); }).stream().boxed().toList() + "" + BitSet.valueOf(new long[] {5}).clone());
    expect("[1]{1=2}true", List.copyOf(Set.of(1)) + "" + Map.copyOf(Map.ofEntries(Map.entry(1, 2))) + Set.of(1, 2, 3).contains(2));
    expect("[1=2][0, 0]", Collections.unmodifiableMap(new TreeMap<>(Map.of(1, 2))).entrySet().stream().toList() + "" + Collections.nCopies(2, 0).stream().toList());
    expect("[2, 1]2", with(Collections.synchronizedList(new ArrayList<>(List.of(1, 2))), Collections::reverse) + "" + Collections.frequency(List.of(1, 1), 1));
    expect("[-2, -1, 0][[1]]", Arrays.toString(with(new int[3], a -> { Arrays.setAll(a, i -> -i); Arrays.sort(a); })) + Arrays.deepToString(new int[][] {{1}}));
    expect("true -1", Arrays.equals(new long[] {1, 2}, new long[] {1, 2}) + " " + Arrays.compare(new long[] {1, 2}, new long[] {1, 3}));
    expect("false 2", Arrays.equals(new int[] {1, 2, 3}, new int[] {1, 2, 4}) + " " + Arrays.mismatch(new int[] {1, 2, 3}, new int[] {1, 2, 4}));
    expect("true false false", Arrays.equals(new boolean[9], new boolean[9]) + " " + Arrays.equals(new byte[9], with(new byte[9], b -> b[8] = 1)) + " " + Arrays.equals("abcde".toCharArray(), "abcdf".toCharArray()));
    expect("true false true", Arrays.equals(new short[5], new short[5]) + " " + Arrays.equals(new double[] {1, 2}, new double[] {1, 3}) + " " + Arrays.equals(new float[3], new float[3]));
    expect("[1, 2]10231089", Arrays.toString(List.of(1, 2).toArray(Integer[]::new)) + Arrays.hashCode(Arrays.copyOfRange(new int[] {1, 2}, 1, 3)) + Objects.hash(1, "a"));
    expect(" UnsupportedOperationException IndexOutOfBoundsException NullPointerException", thrown(() -> List.of(1).add(2)) + thrown(() -> new ArrayList<>().get(0)) + thrown(() -> Objects.requireNonNull(null)));
  }
}
