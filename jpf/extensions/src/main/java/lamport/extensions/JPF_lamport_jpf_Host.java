package lamport.extensions;

import gov.nasa.jpf.annotation.MJI;
import gov.nasa.jpf.vm.MJIEnv;
import gov.nasa.jpf.vm.NativePeer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The native peer of {@code lamport.jpf.Host}. JPF prescribes the names. */
public final class JPF_lamport_jpf_Host extends NativePeer {
  private final Map<Integer, String> verbs = new HashMap<>();

  @MJI
  public int recall____Llamport_semantics_Step_2(MJIEnv env, int type) {
    if (!env.getThreadInfo().isFirstStepInsn()) {
      env.getSystemState().setNextChoiceGenerator(new StepChoice());
      env.repeatInvocation();
      return MJIEnv.NULL;
    }
    StepChoice choice = choiceOf(env);
    return choice.steps.isEmpty()
        ? MJIEnv.NULL
        : choice.steps.get(choice.getNextChoice()).allocate(env);
  }

  /** The list is an ArrayList. */
  @MJI
  public int choose__Ljava_util_List_2__Llamport_semantics_Step_2(MJIEnv env, int type, int list) {
    int[] elements = env.getReferenceArrayObject(env.getReferenceField(list, "elementData"));
    List<HostStep> steps = new ArrayList<>();
    for (int i = 0; i < env.getIntField(list, "size"); i++) {
      steps.add(HostStep.copyOf(env.getElementInfo(elements[i])));
    }
    choiceOf(env).steps = steps;
    return steps.isEmpty() ? MJIEnv.NULL : elements[0];
  }

  @MJI
  public void start__I__V(MJIEnv env, int type, int outcome) {
    note(env, "start ").append(outcome).append('\n');
  }

  @MJI
  public void threw__Ljava_lang_String_2__V(MJIEnv env, int type, int description) {
    note(env, "threw ").append(env.getStringObject(description)).append('\n');
  }

  @MJI
  public void gap__Ljava_lang_String_2Ljava_lang_String_2__V(
      MJIEnv env, int type, int description, int place) {
    note(env, "gap ").append(env.getStringObject(description)).append('\n');
    if (place != MJIEnv.NULL) {
      note(env, "gap-place ").append(env.getStringObject(place)).append('\n');
    }
  }

  @MJI
  public void state__II__V(MJIEnv env, int type, int waiters, int postponed) {
    note(env, "state ").append(waiters).append(' ').append(postponed).append('\n');
  }

  @MJI
  public void step__IILlamport_semantics_Step_2__V(
      MJIEnv env, int type, int outcome, int rounds, int reference) {
    StepChoice choice = choiceOf(env);
    HostStep step = choice.steps.get(choice.getNextChoice());
    StringBuilder line = note(env, "step ");
    for (int number : new int[] {outcome, rounds, step.process(), step.peer(), step.position()}) {
      line.append(number).append(' ');
    }
    line.append(verbs.computeIfAbsent(step.action(), action -> env.getStringField(action, "verb")));
    line.append('\n');
  }

  private static StepChoice choiceOf(MJIEnv env) {
    return (StepChoice) env.getSystemState().getChoiceGenerator();
  }

  @SuppressWarnings("nullness:argument") // Null asks JPF for the first listener.
  private static StringBuilder note(MJIEnv env, String kind) {
    SearchLogger logger = env.getVM().getSearch().getNextListenerOfType(SearchLogger.class, null);
    return logger.lines.append("#lamport ").append(kind);
  }
}
