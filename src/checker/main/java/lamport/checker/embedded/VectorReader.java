package lamport.checker.embedded;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Answers single questions about a state's vector. A question and its answer are an int each. */
final class VectorReader implements VectorState.Lookup {
  private static final int PHASE = 0;
  private static final int PROCESS = 1;
  private static final int LENGTH = 2;
  private static final int MESSAGE = 3;

  // A question has a message's position above the process or channel above the kind.
  private static final int KIND_BITS = 2;
  private static final int INDEX_BITS = 7;

  /** All questions but those for a message, and that for the oldest, are below this. */
  static final int SIMPLE_QUESTIONS = 1 << (KIND_BITS + INDEX_BITS);

  /**
   * The numbers of the protocol's own messages in a channel. Its final field is safe to race on.
   */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  private record OwnMessages(int[] numbers) {}

  final StepCache[] caches;
  final ChannelTable[] channels;
  final Slots slots;
  final CausalPasts pasts;
  final MessageTable messages;

  /** By channel and content. Threads race on it freely, and null means "ask again". */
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
