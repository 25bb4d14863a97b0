package lamport.checker.guard;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.model.GlobalState;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the lines that count towards a protocol's coverage. These are the lines of methods that a
 * step may reach, and of uncalled methods in the classes that it instantiates. Code that only
 * {@code main}, {@code toString} or a predicate reaches does not count.
 */
final class ProtocolLines {
  /** These methods are usually not part of the protocol's logic. */
  private static final Set<String> ASIDE =
      Set.of("main", "toString", "equals", "hashCode", "<clinit>");

  private final Hierarchy hierarchy;
  private final Map<MethodInClass, Set<MethodInClass>> callees = new HashMap<>();
  private final Set<MethodInClass> called = new HashSet<>();

  private ProtocolLines(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
    for (MethodInClass code : hierarchy.methods()) {
      Set<MethodInClass> targets = new HashSet<>();
      // Following a call through Network or Runnable would reach every implementation.
      code.calls()
          .filter(call -> !call.owner.matches("(java|lamport/model)/.*"))
          .forEach(call -> targets.addAll(hierarchy.targets(call)));
      callees.put(code, targets);
      called.addAll(targets);
    }
  }

  static Set<SourceLine> of(Hierarchy hierarchy, Class<?> protocol) {
    Set<SourceLine> lines = new HashSet<>();
    for (MethodInClass code :
        new ProtocolLines(hierarchy).methodsOf(Type.getInternalName(protocol))) {
      String path = SourceLine.pathOf(code.type());
      for (AbstractInsnNode instruction : code.instructions()) {
        if (path != null
            && LineProbes.isWritten(code.method())
            && instruction instanceof LineNumberNode number) {
          lines.add(new SourceLine(path, number.line));
        }
      }
    }
    return lines;
  }

  private Set<MethodInClass> methodsOf(String protocol) {
    Set<MethodInClass> found = new HashSet<>();
    Deque<MethodInClass> open = new ArrayDeque<>();
    hierarchy.methods().stream()
        .filter(code -> code.key().equals(protocol + ".<init>(II)V"))
        .forEach(open::add);
    while (!open.isEmpty()) {
      MethodInClass code = open.remove();
      if (!isAside(code) && found.add(code)) {
        open.addAll(callees.getOrDefault(code, Set.of()));
        if (code.method().name.equals("<init>")) {
          open.addAll(entriesOf(code.type()));
        }
      }
    }
    return found;
  }

  /** The methods of a class that the checker or the JDK may call, or that are never called. */
  private List<MethodInClass> entriesOf(ClassNode type) {
    Set<String> supertypes = hierarchy.supertypes(type.name);
    return hierarchy.methods().stream()
        .filter(code -> supertypes.contains(code.type().name))
        .filter(code -> !called.contains(code) || hierarchy.isDeclaredOutside(code))
        .toList();
  }

  private static boolean isAside(MethodInClass code) {
    MethodNode method = code.method();
    return ASIDE.contains(method.name)
        || method.name.contains("jml$")
        || method.desc.startsWith("(" + Type.getDescriptor(GlobalState.class))
        || isAccessor(code);
  }

  /** Whether it is a record's accessor, which the compiler usually generates. */
  private static boolean isAccessor(MethodInClass code) {
    return "java/lang/Record".equals(code.type().superName)
        && code.type().fields.stream()
            .anyMatch(field -> code.key().endsWith("." + field.name + "()" + field.desc));
  }
}
