package lamport.views.execution;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Seeded random executions. Each step picks a process uniformly and gives it one event, whose id is
 * the step's number:
 *
 * <ol>
 *   <li>If messages are on their way to it, then with probability 1/2 it receives one of them,
 *       picked uniformly. So messages overtake each other.
 *   <li>Otherwise, with the send probability, it sends to another process, picked uniformly.
 *   <li>Otherwise the event is local.
 * </ol>
 *
 * <p>What is still on its way after the last step stays undelivered.
 */
public record RandomExecution(int processes, int events, double sendProbability) {
  private static final int LETTERS = 26;

  public RandomExecution {
    if (processes < 1 || events < 0 || !(sendProbability >= 0 && sendProbability <= 1)) {
      throw new IllegalArgumentException("it takes a process, and a probability from 0 to 1");
    }
  }

  public Execution generate(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Execution.ExecutionBuilder builder =
        Execution.among(IntStream.range(0, processes).mapToObj(this::nameOf).toList());
    List<List<Integer>> sendsTo =
        Stream.<List<Integer>>generate(ArrayList::new).limit(processes).toList();
    for (int step = 0; step < events; step++) {
      int process = random.nextInt(processes);
      int event = builder.event(process);
      List<Integer> waiting = sendsTo.get(process);
      if (!waiting.isEmpty() && random.nextBoolean()) {
        Collections.swap(waiting, random.nextInt(waiting.size()), waiting.size() - 1);
        builder.message(waiting.remove(waiting.size() - 1), event, "");
      } else if (processes > 1 && random.nextDouble() < sendProbability) {
        sendsTo.get((process + 1 + random.nextInt(processes - 1)) % processes).add(event);
      }
    }
    for (int to = 0; to < processes; to++) {
      for (int send : sendsTo.get(to)) {
        builder.undelivered(send, to, "");
      }
    }
    return builder.build();
  }

  private String nameOf(int process) {
    return processes <= LETTERS ? Character.toString('A' + process) : "P" + process;
  }
}
