package lamport.checker.embedded;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads single facts from a state's vector. A <em>question</em> is an int that names one fact: a
 * process's phase, local state or notes, a channel's length, or one message in a channel. The
 * <em>answer</em> is an int too, so a {@link StateFunction} can cache results by what was read.
 */
final class VectorReader implements VectorState.ObjectLookup {
  private static final int PHASE = 0;
  private static final int PROCESS = 1;
  private static final int LENGTH = 2;
  private static final int MESSAGE = 3;
  private static final int NOTES = 4;

  // From the lowest bits up, a question holds its kind, the process or channel, and a message's
  // position.
  private static final int KIND_BITS = 3;
  private static final int INDEX_BITS = 7;

  /** Every question is below this, except those for a message at a position other than 0. */
  static final int SIMPLE_QUESTIONS = 1 << (KIND_BITS + INDEX_BITS);

  /**
   * The numbers of the messages in a channel, leaving out the application's. A record's fields are
   * final, so other threads can safely read one without a lock.
   */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  private record OwnMessages(int[] numbers) {}

  final StepCache[] caches;
  final ChannelTable[] channels;
  final Slots slots;
  final CausalPasts pasts;
  final MessageTable messages;

  /**
   * A cache by channel and content. It needs no lock, since a thread that reads null computes the
   * same entry again.
   */
  private final @Nullable OwnMessages[][] known;

  VectorReader(
      StepCache[] caches,
      ChannelTable[] channels,
      Slots slots,
      CausalPasts pasts,
      MessageTable messages) {
    this.caches = caches;
    this.channels = channels;
    this.slots = slots;
    this.pasts = pasts;
    this.messages = messages;
    known = new OwnMessages[channels.length][0];
  }

  static int phase(int process) {
    return (process << KIND_BITS) | PHASE;
  }

  static int localState(int process) {
    return (process << KIND_BITS) | PROCESS;
  }

  static int notes(int process) {
    return (process << KIND_BITS) | NOTES;
  }

  int length(int from, int to) {
    return ((from * caches.length + to) << KIND_BITS) | LENGTH;
  }

  int message(int from, int to, int position) {
    return (((position << INDEX_BITS) | (from * caches.length + to)) << KIND_BITS) | MESSAGE;
  }

  int answer(int question, int[] state) {
    int index = (question >>> KIND_BITS) & ((1 << INDEX_BITS) - 1);
    return switch (question & ((1 << KIND_BITS) - 1)) {
      case PHASE -> caches[index].phaseOrdinal(state[index]);
      case PROCESS -> state[index];
      case NOTES -> caches[index].notes.numberIn(state[index]);
      case LENGTH -> own(index, state).length;
      default -> own(index, state)[question >>> (KIND_BITS + INDEX_BITS)];
    };
  }

  /** The phases of all processes, packed into one number. */
  int phasesOf(int[] state) {
    int phases = 0;
    for (int p = 0; p < caches.length; p++) {
      phases = (phases << StepCache.PHASE_BITS) | caches[p].phaseOrdinal(state[p]);
    }
    return phases;
  }

  @Override
  public Object process(int id, int local) {
    return caches[id].object(local);
  }

  @Override
  public @Nullable Object message(int question, int number) {
    return messages.example(number).content;
  }

  private int[] own(int channel, int[] state) {
    int content = state[slots.firstChannel + channel];
    @Nullable OwnMessages[] all = known[channel];
    OwnMessages own = content < all.length ? all[content] : null;
    return (own != null ? own : learn(channel, content)).numbers;
  }

  private OwnMessages learn(int channel, int content) {
    OwnMessages own =
        new OwnMessages(
            IntStream.of(channels[channel].messages(content))
                .map(pasts::contentOf)
                .filter(message -> !messages.example(message).isApplication)
                .toArray());
    @Nullable OwnMessages[] all = known[channel];
    if (content >= all.length) {
      all = Arrays.copyOf(all, 2 * content + 1);
      known[channel] = all;
    }
    all[content] = own;
    return own;
  }
}
