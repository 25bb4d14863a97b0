package lamport.model.threads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Phaser;
import java.util.concurrent.locks.LockSupport;
import lamport.model.LamportMutex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

// The limit only turns a deadlock into a failure.
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LamportLockTest {
  private static final int THREADS = 8;
  private static final int ROUNDS = 1_000;

  // Plain fields, which only the lock protects.
  private int counter;
  private final List<Integer> grants = new ArrayList<>();

  @Test
  void eightThreadsLoseNoIncrement() throws Exception {
    assertThat(countUnder(LamportLock.among(THREADS))).isEqualTo(THREADS * ROUNDS);
  }

  @Test
  void aRequestInTheMiddleOfAnIncrementWaitsForItsEnd() throws Exception {
    assertThat(overlapTwoIncrements(LamportLock.among(2))).isEqualTo(2);
  }

  @Test
  void theSameScheduleLosesAnIncrementWhenEveryoneMayEnter() throws Exception {
    LamportLock.Maker admitsAll =
        (self, all, post) ->
            new LamportLock(
                new LamportMutex(self, all) {
                  @Override
                  public boolean mayEnter() {
                    return true;
                  }
                },
                post);
    assertThat(overlapTwoIncrements(LamportLock.among(2, admitsAll))).isEqualTo(1);
  }

  @Test
  void aLoneRequesterNeedsNoOtherThread() {
    for (int processes = 1; processes <= 3; processes++) {
      LamportLock lock = LamportLock.among(processes).get(0);
      lock.lock();
      lock.unlock();
      // The request, the acknowledgments, which are all stamped 2, and the release.
      assertThat(lock.time()).isEqualTo(processes == 1 ? 2 : 2 + processes);
    }
  }

  @Test
  void requestsAreGrantedInTheOrderMadeAndNotByProcessId() throws Exception {
    List<LamportLock> group = LamportLock.among(4);
    group.get(0).lock();
    List<FutureTask<Boolean>> waiters = new ArrayList<>();
    for (int process : List.of(3, 1, 2)) {
      FutureTask<Boolean> waiter = holding(group.get(process), () -> grants.add(process));
      awaitWaiting(start(waiter));
      waiters.add(waiter);
    }
    group.get(0).unlock();
    for (FutureTask<Boolean> waiter : waiters) {
      waiter.get();
    }
    assertThat(grants).containsExactly(3, 1, 2);
  }

  @Test
  void anInterruptNeitherEndsTheWaitNorIsLost() throws Exception {
    List<LamportLock> group = LamportLock.among(2);
    group.get(0).lock();
    FutureTask<Boolean> waiter = holding(group.get(1), Thread::interrupted);
    Thread thread = start(waiter);
    awaitWaiting(thread);
    thread.interrupt();
    while (thread.isInterrupted()) {
      Thread.onSpinWait();
    }
    awaitWaiting(thread);
    assertThat(waiter).isNotDone();
    group.get(0).unlock();
    assertThat(waiter.get()).isTrue();
  }

  @Test
  void misuseThrowsAndLeavesTheLockUsable() {
    List<LamportLock> group = LamportLock.among(2);
    LamportLock lock = group.get(0);
    assertThatThrownBy(lock::unlock).isInstanceOf(IllegalMonitorStateException.class);
    lock.lock();
    assertThatThrownBy(lock::lock).hasMessageContaining("not reentrant");
    assertThatThrownBy(group.get(1)::lock).hasMessageContaining("not reentrant");
    assertThatThrownBy(group.get(1)::unlock).isInstanceOf(IllegalMonitorStateException.class);
    assertThatThrownBy(() -> onAnotherThread(lock::lock)).hasMessageContaining("one request");
    assertThatThrownBy(() -> onAnotherThread(lock::unlock))
        .hasCauseInstanceOf(IllegalMonitorStateException.class);
    lock.unlock();
    assertThatThrownBy(lock::unlock).isInstanceOf(IllegalMonitorStateException.class);
    group.get(1).lock();
    group.get(1).unlock();
    assertThatThrownBy(() -> LamportLock.among(0)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void applicationMessagesCarryTheClockButCannotOverflowIt() {
    List<LamportLock> group = LamportLock.among(2);
    group.get(0).onAppReceive(41);
    group.get(1).onAppReceive(group.get(0).onAppSend());
    assertThat(group.get(1).time()).isEqualTo(44);
    for (long stamp : new long[] {-1, Long.MAX_VALUE - 1}) {
      assertThatThrownBy(() -> group.get(1).onAppReceive(stamp))
          .isInstanceOf(IllegalArgumentException.class);
    }
    assertThat(group.get(1).time()).isEqualTo(44);
  }

  /** Between P0's read and its write, P1 goes as far as the lock lets it. */
  private int overlapTwoIncrements(List<LamportLock> group) throws Exception {
    group.get(0).lock();
    int seen = counter;
    FutureTask<Integer> rival = holding(group.get(1), () -> counter++);
    awaitWaiting(start(rival));
    counter = seen + 1;
    group.get(0).unlock();
    rival.get();
    return counter;
  }

  private int countUnder(List<LamportLock> group) throws Exception {
    List<FutureTask<Void>> workers = new ArrayList<>();
    Phaser gate = new Phaser(group.size());
    for (LamportLock lock : group) {
      Runnable work =
          () -> {
            gate.arriveAndAwaitAdvance();
            for (int round = 0; round < ROUNDS; round++) {
              lock.lock();
              int seen = counter;
              if (round % 50 == 0) {
                LockSupport.parkNanos(100_000); // Invites another thread in, mid-increment.
              }
              counter = seen + 1;
              lock.unlock();
            }
          };
      workers.add(new FutureTask<>(work, null));
    }
    workers.forEach(LamportLockTest::start);
    for (FutureTask<Void> worker : workers) {
      worker.get();
    }
    return counter;
  }

  private static <T> FutureTask<T> holding(LamportLock lock, Callable<T> work) {
    return new FutureTask<>(
        () -> {
          lock.lock();
          try {
            return work.call();
          } finally {
            lock.unlock();
          }
        });
  }

  private static void onAnotherThread(Runnable work)
      throws ExecutionException, InterruptedException {
    FutureTask<Void> task = new FutureTask<>(work, null);
    start(task);
    task.get();
  }

  private static Thread start(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Returns once the thread waits, or has ended. */
  private static void awaitWaiting(Thread thread) {
    while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
  }
}
