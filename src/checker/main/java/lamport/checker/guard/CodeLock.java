package lamport.checker.guard;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Lets one thread at a time run a protocol's code. To rule out deadlock, a thread must take this
 * lock before any other.
 */
final class CodeLock {
  private final ReentrantLock lock = new ReentrantLock();

  /** The call of the thread that holds the lock, or that held it last. */
  private volatile @Nullable Call holder;

  /**
   * Runs code under the lock. It refuses the protocol, instead of waiting for ever, if the {@link
   * Watchdog} has given up on the lock's holder.
   */
  <T> T hold(Supplier<T> code) {
    acquire();
    try {
      return code.get();
    } finally {
      release();
    }
  }

  void release() {
    lock.unlock();
  }

  void acquire() {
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
    holder = Call.current();
  }
}
