package lamport.checker.guard;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Lets one thread at a time run a protocol's code. Whoever needs it takes it before any other lock,
 * so no two threads can wait for each other.
 */
final class CodeLock {
  private final ReentrantLock lock = new ReentrantLock();

  /** That of the thread that has the lock, or had it last. */
  private volatile @Nullable Call holder;

  /** Refuses the protocol if the lock is held by a call that will never return. */
  <T> T hold(Supplier<T> code) {
    acquire();
    try {
      holder = Call.current();
      return code.get();
    } finally {
      lock.unlock();
    }
  }

  private void acquire() {
    try {
      while (!lock.tryLock(Watchdog.POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        Call other = holder;
        if (other != null && other.isGivenUp) {
          throw other.neverReturns();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }
}
