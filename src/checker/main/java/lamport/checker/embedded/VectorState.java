package lamport.checker.embedded;

import java.util.Arrays;
import lamport.semantics.Phase;
import lamport.semantics.State;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Presents a vector as a {@link State}, and records what is read from it. One thread may reuse it
 * for many vectors.
 */
final class VectorState implements State {
  /** Gives the objects that numbers stand for. */
  interface ObjectLookup {
    Object process(int id, int local);

    /** The message with a number. The question identifies its channel and position. */
    @Nullable Object message(int question, int number);
  }

  private static final Phase[] PHASES = Phase.values();

  private final VectorReader reader;
  private final ObjectLookup objects;
  private final long[] isAsked = new long[VectorReader.SIMPLE_QUESTIONS / Long.SIZE];
  private int[] state = {};
  private int[] questions = new int[16];
  private int asked;
  private boolean hasReadOnlyPhases;

  VectorState(VectorReader reader, ObjectLookup objects) {
    this.reader = reader;
    this.objects = objects;
  }

  VectorState of(int[] vector) {
    state = vector;
    asked = 0;
    hasReadOnlyPhases = true;
    Arrays.fill(isAsked, 0);
    return this;
  }

  boolean hasReadOnlyPhases() {
    return hasReadOnlyPhases;
  }

  /** The {@link VectorReader} questions that were asked, in the order of their first use. */
  int[] questions() {
    return Arrays.copyOf(questions, asked);
  }

  @Override
  public int processes() {
    return reader.caches.length;
  }

  @Override
  public Phase phase(int process) {
    return PHASES[ask(VectorReader.phase(process))];
  }

  @Override
  public boolean isHeldBack(int process) {
    StepCache cache = reader.caches[process];
    hasReadOnlyPhases &= !cache.mayBeHeldBack;
    return cache.mayBeHeldBack && cache.isHeldBack(ask(VectorReader.localState(process)));
  }

  @Override
  public Object process(int id) {
    hasReadOnlyPhases = false;
    return objects.process(id, ask(VectorReader.localState(id)));
  }

  @Override
  public Object notes(int process) {
    hasReadOnlyPhases = false;
    return reader.caches[process].notes.get(ask(VectorReader.notes(process)));
  }

  @Override
  public int messages(int from, int to) {
    hasReadOnlyPhases = false;
    return ask(reader.length(from, to));
  }

  @Override
  public @Nullable Object message(int from, int to, int position) {
    hasReadOnlyPhases = false;
    int question = reader.message(from, to, position);
    return objects.message(question, ask(question));
  }

  private int ask(int question) {
    boolean isSimple = question < VectorReader.SIMPLE_QUESTIONS;
    if (!isSimple || (isAsked[question / Long.SIZE] & (1L << question)) == 0) {
      if (asked == questions.length) {
        questions = Arrays.copyOf(questions, 2 * asked);
      }
      questions[asked++] = question;
    }
    if (isSimple) {
      isAsked[question / Long.SIZE] |= 1L << question;
    }
    return reader.answer(question, state);
  }
}
