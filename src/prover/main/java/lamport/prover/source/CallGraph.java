package lamport.prover.source;

import com.sun.source.util.TreePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;

/**
 * Which methods call which. It finds the methods that need a proof although they have no contract,
 * because they could break an invariant or contain an assertion.
 */
final class CallGraph {
  private final ProgramMembers all;
  private final Map<ExecutableElement, Body> bodies = new LinkedHashMap<>();

  private final Set<ExecutableElement> calledByInitializers = new HashSet<>();

  CallGraph(ProgramMembers all) {
    this.all = all;
    all.methods.forEach((method, at) -> bodies.put(method, Body.of(at.unit(), at.path())));
    for (Declaration type : all.classes.values()) {
      for (TreePath initializer : Declaration.initializersOf(type.path())) {
        calledByInitializers.addAll(Body.of(type.unit(), initializer).calls);
      }
    }
  }

  /** Returns the methods that have or may get a proof obligation, and all that they call. */
  Set<ExecutableElement> needed() {
    return reach(all.methodList().stream().filter(this::isRoot).toList(), callee -> true);
  }

  private boolean isRoot(ExecutableElement method) {
    Element owner = method.getEnclosingElement();
    Stream<Clause> jml =
        Stream.concat(all.classes.values().stream(), all.methods.values().stream())
            .flatMap(Declaration::all);
    return method.getKind() == ElementKind.CONSTRUCTOR
        || all.of(method).all().findAny().isPresent()
        || hasAssertions(method)
        || calledByInitializers.contains(method)
        || jml.anyMatch(
            clause ->
                clause.text.matches(
                    ".*\\b" + Pattern.quote(method.getSimpleName().toString()) + "\\b.*"))
        || overriddenOrOverriding(method).findAny().isPresent()
        || (!method.getModifiers().contains(Modifier.STATIC)
            && mayWrite(method)
            && all.classes.keySet().stream()
                .anyMatch(type -> all.inherits(type, owner) && all.hasInvariant(type)));
  }

  /**
   * Returns the methods of the same name in classes that are related by inheritance. This includes
   * overloads, which is safe: it only makes more methods need a proof.
   */
  private Stream<ExecutableElement> overriddenOrOverriding(ExecutableElement method) {
    List<Element> related = new ArrayList<>();
    for (TypeElement type : all.classes.keySet()) {
      if (all.inherits(type, method.getEnclosingElement())) {
        all.lineage(type).forEach(related::add);
      }
    }
    return all.methodList().stream()
        .filter(other -> other.getSimpleName().equals(method.getSimpleName()))
        .filter(other -> !other.getEnclosingElement().equals(method.getEnclosingElement()))
        .filter(other -> related.contains(other.getEnclosingElement()));
  }

  boolean mayWrite(ExecutableElement method) {
    for (ExecutableElement each : reach(List.of(method), callee -> true)) {
      Body body = bodies.get(each);
      if (body == null
          ? Body.mayWriteThrough(each)
          : body.writes
              || all.of(each).has(ClauseKind.SET)
              || each.getModifiers().contains(Modifier.ABSTRACT)
              || each.getModifiers().contains(Modifier.NATIVE)
              || (!each.equals(method) && overriddenOrOverriding(each).findAny().isPresent())) {
        return true;
      }
    }
    return false;
  }

  boolean hasAssertions(ExecutableElement method) {
    return hasInBody(method, ClauseKind.ASSERT, ClauseKind.LOOP_INVARIANT);
  }

  /**
   * Whether such a clause is in the method's body, or in that of a private method that is proved as
   * part of it.
   */
  boolean hasInBody(ExecutableElement method, ClauseKind... kinds) {
    return reach(List.of(method), callee -> isOnlyCalledOnThis(callee) && !hasContract(callee))
        .stream()
        .anyMatch(each -> all.of(each).has(kinds));
  }

  /**
   * Whether a private method is called only on {@code this}, so that it is proved as part of its
   * callers. It must be reachable from a method that is not private or that has a contract, since
   * otherwise no proof would cover it.
   */
  boolean isOnlyCalledOnThis(ExecutableElement method) {
    List<ExecutableElement> entries =
        all.methodList().stream()
            .filter(each -> !each.getModifiers().contains(Modifier.PRIVATE) || hasContract(each))
            .filter(each -> !each.equals(method))
            .toList();
    return bodies.containsKey(method)
        && method.getModifiers().contains(Modifier.PRIVATE)
        && method.getKind() == ElementKind.METHOD
        && bodies.values().stream().noneMatch(body -> body.callsOnOthers.contains(method))
        && reach(entries, callee -> true).contains(method);
  }

  /**
   * Finds a recursive method that KeY would inline without end. KeY inlines each callee that has no
   * contract, and the given method itself if it has no {@code measured_by}.
   */
  Optional<String> unmeasuredRecursion(ExecutableElement method) {
    Predicate<ExecutableElement> isInlined =
        callee ->
            bodies.containsKey(callee)
                && (callee.equals(method)
                    ? !all.of(callee).has("measured_by")
                    : !hasContract(callee));
    return reach(List.of(method), isInlined).stream()
        .filter(isInlined)
        .filter(
            each ->
                reach(calls(each).stream().filter(isInlined).toList(), isInlined).contains(each))
        .map(each -> each.getSimpleName().toString())
        .findFirst();
  }

  private boolean hasContract(ExecutableElement method) {
    return !all.of(method).cases().isEmpty();
  }

  private Set<ExecutableElement> calls(ExecutableElement method) {
    Body body = bodies.get(method);
    return body == null ? Set.of() : body.calls;
  }

  /**
   * Returns the private methods of other classes, such as superclasses, that may run on an object
   * other than their caller's {@code this}. No proof shows that they keep the invariant of the
   * given class.
   */
  Set<ExecutableElement> privateEntriesAbove(TypeElement type) {
    Predicate<ExecutableElement> isAbove =
        method ->
            method.getModifiers().contains(Modifier.PRIVATE)
                && !type.equals(method.getEnclosingElement());
    return reach(
        bodies.values().stream()
            .flatMap(body -> body.callsOnOthers.stream())
            .filter(isAbove)
            .toList(),
        isAbove);
  }

  private Set<ExecutableElement> reach(
      List<ExecutableElement> roots, Predicate<ExecutableElement> follows) {
    Set<ExecutableElement> found = new LinkedHashSet<>(roots);
    for (Deque<ExecutableElement> left = new ArrayDeque<>(roots); !left.isEmpty(); ) {
      for (ExecutableElement callee : calls(left.remove())) {
        if (follows.test(callee) && found.add(callee)) {
          left.add(callee);
        }
      }
    }
    return found;
  }
}
