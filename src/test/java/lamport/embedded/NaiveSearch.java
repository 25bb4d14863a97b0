package lamport.embedded;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import lamport.replay.WorldSnapshot;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Phase;
import lamport.semantics.Protocol;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.WeakFairness;
import lamport.semantics.World;
import lamport.specs.Property;

/** Breadth-first search of the plain world, with nothing remembered and nothing packed. */
final class NaiveSearch {
  private record Edge(Node from, Object duty, Node to) {}

  private static final class Node {
    final List<Step> run;
    final Set<Integer> waiters = new HashSet<>();
    final Set<Object> duties = new HashSet<>();
    final List<Edge> edges = new ArrayList<>();

    Node(List<Step> run) {
      this.run = run;
    }
  }

  final Map<Property, Integer> shortest = new EnumMap<>(Property.class);
  boolean owedStepCut;

  private final Protocol protocol;
  private final Scope scope;
  private final Set<Property> properties;
  private final Map<Object, Node> nodes = new HashMap<>();

  NaiveSearch(Protocol protocol, Scope scope, Set<Property> properties) {
    this.protocol = protocol;
    this.scope = scope;
    this.properties = properties;
  }

  int states() {
    return nodes.size();
  }

  /** Returns false if there are more states than that. */
  boolean run(int mostStates) {
    World first = new World(protocol, scope, properties);
    List<Event> starts = first.start();
    if (starts.get(starts.size() - 1).thrown() != null) {
      shortest.put(Property.EXCEPTION, 0);
      return true;
    }
    starts.forEach(event -> note(event, 0));
    Deque<Node> queue = new ArrayDeque<>();
    visit(first, List.of(), queue);
    while (!queue.isEmpty() && nodes.size() <= mostStates) {
      expand(queue.remove(), queue);
    }
    return queue.isEmpty();
  }

  /** By the definition: some set of mutually reachable waiting states neglects no duty. */
  boolean hasFairCycle() {
    for (int p = 0; p < scope.processes(); p++) {
      int waiter = p;
      Map<Node, Set<Node>> reach = new HashMap<>();
      nodes.values().stream()
          .filter(node -> node.waiters.contains(waiter))
          .forEach(
              node -> reach.put(node, reachable(node, other -> other.waiters.contains(waiter))));
      for (Node node : reach.keySet()) {
        Set<Node> component = new HashSet<>(reach.get(node));
        component.removeIf(other -> !reach.get(other).contains(node));
        Set<Object> neglected = new HashSet<>(node.duties);
        for (Node member : component) {
          neglected.retainAll(member.duties);
          member.edges.stream()
              .filter(e -> component.contains(e.to))
              .forEach(e -> neglected.remove(e.duty));
        }
        if (!component.isEmpty() && neglected.isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  private static Set<Node> reachable(Node start, Predicate<Node> within) {
    Set<Node> seen = new HashSet<>();
    Deque<Edge> open = new ArrayDeque<>(start.edges);
    while (!open.isEmpty()) {
      Node next = open.remove().to;
      if (within.test(next) && seen.add(next)) {
        open.addAll(next.edges);
      }
    }
    return seen;
  }

  private void expand(Node node, Deque<Node> queue) {
    World here = replay(node.run);
    List<Step> enabled = here.enabled();
    if (properties.contains(Property.III) && WeakFairness.deadlock(here, enabled) != null) {
      shortest.putIfAbsent(Property.III, node.run.size());
    }
    for (Step step : enabled) {
      Object duty =
          step.kind == Step.Kind.DELIVER && scope.reorders()
              ? List.of(
                  step.process,
                  step.peer,
                  WorldSnapshot.contentOf(
                      here.channels().between(step.peer, step.process).get(step.position)))
              : step;
      if (step.kind.isOwed()) {
        node.duties.add(duty);
      }
      World next = replay(node.run);
      Event event = next.take(step);
      owedStepCut |= event.isCut() && step.kind.isOwed() && !node.waiters.isEmpty();
      note(event, node.run.size() + 1);
      if (!event.isCut() && event.thrown() == null) {
        List<Step> run = new ArrayList<>(node.run);
        run.add(step);
        node.edges.add(new Edge(node, duty, visit(next, run, queue)));
      }
    }
  }

  private Node visit(World world, List<Step> run, Deque<Node> queue) {
    List<Object> key = new ArrayList<>(WorldSnapshot.of(world, NaiveSearch::withNotes));
    for (Object monitor : (List<?>) read(world, "monitors")) {
      if (monitor.getClass().getSimpleName().equals("OrderMonitor")) {
        key.add(Arrays.deepToString(new Object[] {read(monitor, "past"), read(monitor, "ahead")}));
      }
    }
    if (!nodes.containsKey(key)) {
      Node node = new Node(run);
      for (int p = 0; p < world.processes(); p++) {
        if (world.phase(p) == Phase.WAITING) {
          node.waiters.add(p);
        }
      }
      nodes.put(key, node);
      queue.add(node);
    }
    return nodes.get(key);
  }

  private World replay(List<Step> run) {
    World world = new World(protocol, scope, properties);
    world.start();
    run.forEach(world::take);
    return world;
  }

  private void note(Event event, int length) {
    event.violations.forEach(violation -> shortest.putIfAbsent(violation.property(), length));
  }

  private static Object withNotes(MessageInTransit envelope) {
    return List.of(
        WorldSnapshot.contentOf(envelope),
        envelope.sendStamp(),
        Arrays.toString((boolean[]) read(envelope, "past")));
  }

  private static Object read(Object owner, String name) {
    try {
      Field field = owner.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
