package lamport.checker.embedded;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.heap.Describer;
import lamport.checker.replay.WorldSnapshot;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Event;
import lamport.semantics.Liveness;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Monitor;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.World;

/** Breadth-first search of the plain world, with nothing remembered and nothing packed. */
final class NaiveSearch {
  private record Edge(Vertex from, Object fairnessClass, Vertex to) {}

  private static final class Vertex {
    final List<Step> run;

    /** Each is a requirement and a process. */
    final Set<List<Object>> waiters = new HashSet<>();

    final Set<Object> fairnessClasses = new HashSet<>();
    final List<Edge> edges = new ArrayList<>();

    Vertex(List<Step> run) {
      this.run = run;
    }
  }

  final Map<Requirement, Integer> shortest = new HashMap<>();
  boolean fairStepCut;

  private final GuardedProtocol protocol;
  private final Scope scope;
  private final List<Requirement> requirements;
  private final Map<Object, Vertex> vertices = new HashMap<>();

  NaiveSearch(GuardedProtocol protocol, Scope scope, List<Requirement> requirements) {
    this.protocol = protocol;
    this.scope = scope;
    this.requirements = requirements;
  }

  int states() {
    return vertices.size();
  }

  /** Returns false if there are more states than that. */
  boolean run(int mostStates) {
    World first = new World(protocol, scope, requirements);
    List<Event> starts = first.start();
    if (starts.get(starts.size() - 1).thrown() != null) {
      shortest.put(Requirement.NO_EXCEPTION, 0);
      return true;
    }
    starts.forEach(event -> note(event, 0));
    Deque<Vertex> queue = new ArrayDeque<>();
    visit(first, List.of(), queue);
    while (!queue.isEmpty() && vertices.size() <= mostStates) {
      expand(queue.remove(), queue);
    }
    return queue.isEmpty();
  }

  /**
   * By the definition: some set of mutually reachable waiting states neglects no fairness class.
   */
  boolean hasFairCycle(Liveness liveness) {
    return hasCycleNeglectingOnly(liveness, fairnessClass -> false);
  }

  boolean hasCycleFairButForTimers(Liveness liveness) {
    return hasCycleNeglectingOnly(
        liveness, one -> one instanceof Step step && step.is(NetworkEffect.TIMEOUT));
  }

  private boolean hasCycleNeglectingOnly(Liveness liveness, Predicate<Object> isExcused) {
    for (int p = 0; p < scope.processes(); p++) {
      List<Object> waiter = List.of(liveness, p);
      Map<Vertex, Set<Vertex>> reach = new HashMap<>();
      vertices.values().stream()
          .filter(vertex -> vertex.waiters.contains(waiter))
          .forEach(
              vertex ->
                  reach.put(vertex, reachable(vertex, other -> other.waiters.contains(waiter))));
      for (Vertex vertex : reach.keySet()) {
        Set<Vertex> component = new HashSet<>(reach.get(vertex));
        component.removeIf(other -> !reach.get(other).contains(vertex));
        Set<Object> neglected = new HashSet<>(vertex.fairnessClasses);
        neglected.removeIf(isExcused);
        for (Vertex member : component) {
          neglected.retainAll(member.fairnessClasses);
          member.edges.stream()
              .filter(e -> component.contains(e.to))
              .forEach(e -> neglected.remove(e.fairnessClass));
        }
        if (!component.isEmpty() && neglected.isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  private static Set<Vertex> reachable(Vertex start, Predicate<Vertex> within) {
    Set<Vertex> seen = new HashSet<>();
    Deque<Edge> open = new ArrayDeque<>(start.edges);
    while (!open.isEmpty()) {
      Vertex next = open.remove().to;
      if (within.test(next) && seen.add(next)) {
        open.addAll(next.edges);
      }
    }
    return seen;
  }

  private void expand(Vertex vertex, Deque<Vertex> queue) {
    World here = replay(vertex.run);
    List<Step> enabled = here.enabled();
    for (Violation deadlock : here.deadlocks(enabled)) {
      if (requirements.contains(deadlock.requirement)) {
        shortest.putIfAbsent(deadlock.requirement, vertex.run.size());
      }
    }
    vertex.fairnessClasses.addAll(here.postponed());
    for (Step step : enabled) {
      Object fairnessClass =
          step.is(NetworkEffect.RECEIVE) && scope.reorders()
              ? List.of(
                  step.process,
                  step.peer,
                  here.channels().get(step.peer, step.process, step.position).content)
              : step;
      if (step.action.isFair) {
        vertex.fairnessClasses.add(fairnessClass);
      }
      World next = replay(vertex.run);
      Event event = next.take(step);
      fairStepCut |= event.isCut() && step.action.isFair && !vertex.waiters.isEmpty();
      note(event, vertex.run.size() + 1);
      if (!event.isCut() && event.thrown() == null) {
        List<Step> run = new ArrayList<>(vertex.run);
        run.add(step);
        vertex.edges.add(new Edge(vertex, fairnessClass, visit(next, run, queue)));
      }
    }
  }

  private Vertex visit(World world, List<Step> run, Deque<Vertex> queue) {
    List<Object> key = new ArrayList<>(WorldSnapshot.of(world, NaiveSearch::withNotes));
    IntStream.range(0, world.processes()).forEach(p -> key.add(world.node(p).rounds()));
    if (requirements.stream().anyMatch(Requirement::readsChannels)) {
      // A predicate sees the order of the messages, even where the network does not keep it.
      key.add(world.channels().inTransit().stream().map(NaiveSearch::withNotes).toList());
    }
    for (Monitor monitor : world.monitors()) {
      if (!(monitor instanceof Requirement)) {
        // It keeps notes. Whose they are is no part of the state.
        Describer.fieldsOf(monitor)
            .values()
            .forEach(note -> key.add(protocol.forms().ofProcess(note)));
      }
    }
    if (!vertices.containsKey(key)) {
      Vertex vertex = new Vertex(run);
      for (int p = 0; p < world.processes(); p++) {
        for (Liveness one : world.awaited()) {
          if (one.waits(world, p)) {
            vertex.waiters.add(List.of(one, p));
          }
        }
      }
      vertices.put(key, vertex);
      queue.add(vertex);
    }
    return vertices.get(key);
  }

  private World replay(List<Step> run) {
    World world = new World(protocol, scope, requirements);
    world.start();
    run.forEach(world::take);
    return world;
  }

  private void note(Event event, int length) {
    event.violations().forEach(violation -> shortest.putIfAbsent(violation.requirement, length));
  }

  private static Object withNotes(MessageInTransit message) {
    return List.of(message.content, message.sendStamp, Arrays.toString(message.past));
  }
}
