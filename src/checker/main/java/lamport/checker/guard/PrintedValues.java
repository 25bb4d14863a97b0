package lamport.checker.guard;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import lamport.checker.guard.TaintAnalysis.Flow;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Decides, for each call that returns the time of day or a similar value, whether that value is
 * only printed. If one of the protocol's methods returns such a value, each call of that method is
 * judged separately. A misuse in {@code main}, say, then does not count against other callers.
 */
final class PrintedValues {
  /** A call with a tainted result, and the library call that the taint began with. */
  private record TaintSource(
      MethodInClass code, AbstractInsnNode call, Hazard hazard, String origin) {
    String key() {
      return code.key(code.method().instructions.indexOf(call));
    }
  }

  private final Hierarchy hierarchy;

  private final TaintAnalysis analysis;
  private final Deque<TaintSource> open = new ArrayDeque<>();
  private final Set<MethodInClass> returning = new HashSet<>();
  private final Set<String> judged = new HashSet<>();
  private final Map<String, String> refusals = new HashMap<>();

  private PrintedValues(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;

    analysis = new TaintAnalysis(hierarchy);
  }

  static PrintedValues of(Hierarchy hierarchy) {
    PrintedValues values = new PrintedValues(hierarchy);
    hierarchy.methods().forEach(values::findSources);
    while (!values.open.isEmpty()) {
      values.judge(values.open.remove());
    }
    return values;
  }

  /**
   * Whether the call with this {@link MethodInClass#key(int) key} was judged here, in which case
   * the {@link LibraryPolicy} does not apply to it.
   */
  boolean covers(String key) {
    return judged.contains(key);
  }

  /** Why the call with this key is refused, if it is. */
  @Nullable String refusalAt(String key) {
    return refusals.get(key);
  }

  private void findSources(MethodInClass code) {
    for (AbstractInsnNode instruction : code.instructions()) {
      if (instruction instanceof MethodInsnNode call) {
        String signature = hierarchy.librarySignature(call);
        Hazard hazard =
            TaintPolicy.IS_SOURCE.test(signature) ? LibraryPolicy.hazardOf(signature) : null;
        if (hazard != null) {
          open.add(
              new TaintSource(code, call, hazard, MethodInClass.nameOf(call.owner, call.name)));
        }
      }
    }
  }

  private void judge(TaintSource source) {
    String leak = judged.add(source.key()) ? leakOf(source) : null;
    if (leak != null) {
      refusals.put(source.key(), source.hazard.explain(source.origin, leak));
    }
  }

  private @Nullable String leakOf(TaintSource source) {
    for (var type : hierarchy.classes()) {
      if (type.interfaces.stream().anyMatch(TaintPolicy.IS_CALLED_BACK)) {
        return "the class " + type.name.replace('/', '.') + ", through the library";
      }
    }
    MethodInClass code = source.code;

    Flow flow = analysis.ofResult(code, source.call);
    if (flow.leak() != null || !flow.returned()) {
      return flow.leak();
    } else if (hierarchy.isDeclaredOutside(code) && !LogCallbacks.isFormat(code)) {
      return "the result of " + MethodInClass.nameOf(code.type().name, code.method().name);
    }
    String leak = leakThroughLambdas(code);
    if (leak == null && returning.add(code)) {
      addCallers(source);
    }
    return leak;
  }

  /**
   * The callers of a lambda are unknown, so its result is tracked from where the lambda is created.
   */
  private @Nullable String leakThroughLambdas(MethodInClass target) {
    for (MethodInClass maker : hierarchy.methods()) {
      for (AbstractInsnNode instruction : maker.instructions()) {
        if (instruction instanceof InvokeDynamicInsnNode site
            && reaches(MethodInClass.callIn(site), target)) {
          Flow flow = analysis.ofResult(maker, site);
          if (flow.leak() != null || flow.returned()) {
            return flow.leak() != null ? flow.leak() : "a lambda at " + maker.place(site);
          }
        }
      }
    }
    return null;
  }

  private void addCallers(TaintSource source) {
    for (MethodInClass caller : hierarchy.methods()) {
      for (AbstractInsnNode instruction : caller.instructions()) {
        if (instruction instanceof MethodInsnNode call && reaches(call, source.code)) {
          open.add(new TaintSource(caller, call, source.hazard, source.origin));
        }
      }
    }
  }

  private boolean reaches(@Nullable MethodInsnNode call, MethodInClass target) {
    return call != null
        && call.name.equals(target.method().name)
        && hierarchy.targets(call).contains(target);
  }
}
