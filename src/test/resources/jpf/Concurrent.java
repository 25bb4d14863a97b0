import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.stream.*;

public class Concurrent extends Idioms {
  public Concurrent(int self, int processes) { super(self, processes); }

  void tryAll() {
    expect("7", new AtomicInteger(1).updateAndGet(i -> i + 1) + new AtomicInteger(1).accumulateAndGet(5, Math::max));
    expect("8", with(new AtomicInteger(1), a -> { a.getAndIncrement(); a.compareAndSet(2, 7); a.lazySet(a.getAndSet(0) + 1); }));
    expect("4", with(new AtomicLong(1), a -> { a.incrementAndGet(); a.set(a.get() + 1); a.getAndUpdate(t -> Math.max(t, 2) + 1); }));
    expect("4", new AtomicInteger(1).compareAndExchange(1, 2) + new AtomicLong(3).compareAndExchange(1, 2));
    expect("true", with(new AtomicBoolean(), b -> b.compareAndSet(false, !b.getAndSet(false))));
    expect("ab2", new AtomicReference<>("a").updateAndGet(s -> s + "b") + with(new AtomicStampedReference<>("a", 1), r -> r.attemptStamp("a", 2)).getStamp());
    expect("[1, 1][3]", with(new AtomicIntegerArray(2), a -> a.accumulateAndGet(1, a.incrementAndGet(0), Integer::sum)) + "" + with(new AtomicLongArray(1), a -> a.addAndGet(0, 3)));
    expect("[x] ArrayIndexOutOfBoundsException", with(new AtomicReferenceArray<String>(1), a -> a.set(0, "x")) + thrown(() -> new AtomicLongArray(1).get(1)));
    expect("1 4", with(new LongAdder(), LongAdder::increment) + " " + with(new LongAccumulator(Math::max, 0), a -> a.accumulate(4)));
    expect("14[1]", with(new ConcurrentHashMap<Integer, Integer>(), m -> IntStream.range(0, 14).forEach(i -> m.merge(i, 1, Integer::sum))).size() + "" + with(ConcurrentHashMap.newKeySet(), s -> s.add(1)));
    expect("{2=1, 3=1}[1, 2]", with(new ConcurrentSkipListMap<>(Map.of(2, 1)), m -> { m.put(1, 1); m.put(3, 1); m.pollFirstEntry(); }) + "" + new ConcurrentSkipListSet<>(List.of(2, 1)).clone());
    expect("[2, 1][2, 1]", with(new ConcurrentLinkedQueue<>(List.of(1, 2)), q -> q.add(q.poll())) + "" + with(new ConcurrentLinkedDeque<>(List.of(1, 2)), q -> q.push(q.pollLast())));
    expect("[2][1]", with(new CopyOnWriteArrayList<>(List.of(1, 2)), l -> l.removeIf(i -> i == 1)) + "" + new CopyOnWriteArraySet<>(List.of(1, 1)));
    expect("[1][2][3]", with(new LinkedBlockingQueue<Integer>(), q -> q.offer(1)) + "" + with(new ArrayBlockingQueue<Integer>(1), q -> q.offer(2)) + with(new LinkedBlockingDeque<Integer>(), q -> q.push(3)));
    expect("1[1]", with(new PriorityBlockingQueue<Integer>(1), q -> q.addAll(List.of(2, 1, 3))).poll() + "" + with(new LinkedTransferQueue<Integer>(), q -> q.add(1)));
    expect("1", with(new ReentrantLock(true), l -> { l.lock(); l.tryLock(); l.newCondition().signalAll(); l.unlock(); }).getHoldCount());
    expect("1", with(new ReentrantReadWriteLock(), l -> { l.writeLock().lock(); l.readLock().lock(); l.writeLock().unlock(); }).getReadHoldCount());
    expect("1", with(new StampedLock(), l -> { l.unlockWrite(l.writeLock()); l.readLock(); }).getReadLockCount());
    expect("3", with(new Semaphore(1), s -> s.release(s.drainPermits() + 1)).availablePermits() + with(new CountDownLatch(2), CountDownLatch::countDown).getCount());
    expect("2000", TimeUnit.SECONDS.toMillis(2));
  }
}
