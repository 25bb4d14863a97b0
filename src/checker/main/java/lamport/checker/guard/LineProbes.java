package lamport.checker.guard;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.checker.heap.Reflect;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Measures line coverage. It inserts a probe, a call that sets a flag, into each line of one
 * protocol's classes, and reports which probes have run.
 */
final class LineProbes implements Opcodes {
  /** A line, within a method of that name. */
  record Probe(SourceLine line, String method) {}

  /** The JVM's limit on the size of a method, less a margin for jumps that have to be widened. */
  private static final int MOST_BYTES = 60_000;

  private static final int PROBE_BYTES = 6;

  /** This protocol's copy of {@link ProbeFlags}. */
  final Class<?> flags = new FlagsLoader().copy();

  private final boolean[] reached = (boolean[]) array(flags, "REACHED");
  private final @Nullable Thread[] traced = (@Nullable Thread[]) array(flags, "TRACED");
  private final long[] passedAt = (long[]) array(flags, "PASSED_AT");

  /** Only one thread can be traced at a time. */
  final CodeLock lock = new CodeLock();

  /** The probes, indexed by the number that each passes to {@link ProbeFlags#pass}. */
  private final List<Probe> probes = new ArrayList<>();

  /** The files in which some method was too large to take probes. */
  private final Set<String> unprobed = new HashSet<>();

  /** Whether a person wrote the method, and not the compiler or the checks of JML. */
  static boolean isWritten(MethodNode method) {
    return !method.name.contains("jml$")
        && ((method.access & ACC_SYNTHETIC) == 0 || method.name.startsWith("lambda$"));
  }

  /** Inserts the probes. No branch is added, so the stack map frames stay valid. */
  synchronized void weaveInto(ClassNode type) {
    String path = SourceLine.pathOf(type);
    for (MethodNode method : type.methods) {
      if (path != null && isWritten(method) && (type.access & ACC_SYNTHETIC) == 0) {
        weaveInto(method, path);
      }
    }
  }

  private void weaveInto(MethodNode method, String path) {
    Map<AbstractInsnNode, Integer> sites = sitesIn(method);
    CodeSizeEvaluator size = new CodeSizeEvaluator(new MethodNode());
    method.instructions.accept(size);
    if (probes.size() + sites.size() > ProbeFlags.MOST_PROBES
        || size.getMaxSize() + PROBE_BYTES * sites.size() > MOST_BYTES) {
      unprobed.add(path);
      return;
    }
    for (Map.Entry<AbstractInsnNode, Integer> site : sites.entrySet()) {
      InsnList call = new InsnList();
      call.add(new IntInsnNode(SIPUSH, probes.size()));
      call.add(new MethodInsnNode(INVOKESTATIC, Type.getInternalName(flags), "pass", "(I)V"));
      probes.add(new Probe(new SourceLine(path, site.getValue()), method.name));
      if (site.getKey().getOpcode() == NEW) {
        // It goes after the NEW, because a stack map frame may refer to that instruction.
        method.instructions.insert(site.getKey(), call);
      } else {
        method.instructions.insertBefore(site.getKey(), call);
      }
    }
    method.maxStack++;
  }

  /**
   * Where probes go: at the start of each line, and at jump targets within a line. A jump target
   * that only stores the value of a conditional expression gets none, since reaching it does not
   * mean that the code on its line has run.
   */
  private static Map<AbstractInsnNode, Integer> sitesIn(MethodNode method) {
    Map<AbstractInsnNode, Integer> sites = new LinkedHashMap<>();
    int line = 0;
    boolean startsLine = false;
    boolean followsLabel = false;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LineNumberNode number) {
        line = number.line;
        startsLine = true;
      } else if (instruction instanceof LabelNode) {
        followsLabel = true;
      } else if (instruction.getOpcode() >= 0
          && line > 0
          && (startsLine || (followsLabel && !isStore(instruction.getOpcode())))) {
        sites.put(instruction, line);
        startsLine = false;
        followsLabel = false;
      }
    }
    return sites;
  }

  private static boolean isStore(int opcode) {
    return (opcode >= ISTORE && opcode <= SASTORE) || opcode == PUTFIELD || opcode == PUTSTATIC;
  }

  /** Whether every line of a file that was loaded has its probe. */
  synchronized boolean covers(String path) {
    return !unprobed.contains(path);
  }

  /** The lines that any thread has run so far. */
  synchronized Set<SourceLine> reached() {
    return IntStream.range(0, probes.size())
        .filter(probe -> reached[probe])
        .mapToObj(probe -> probes.get(probe).line())
        .collect(Collectors.toSet());
  }

  /**
   * Runs code on this thread, and reports the probes that it passed, even if it throws. Each probe
   * is reported once, in the order in which they were last passed.
   */
  <T> T trace(Supplier<T> code, Consumer<List<Probe>> passed) {
    return lock.hold(
        () -> {
          traced[0] = Thread.currentThread();
          try {
            return code.get();
          } finally {
            traced[0] = null;
            passed.accept(takePassed());
          }
        });
  }

  /** Runs code without recording its probes in an enclosing {@link #trace}. */
  @SuppressWarnings("ReferenceEquality") // A thread is equal to itself alone.
  <T> T untraced(Supplier<T> code) {
    if (traced[0] != Thread.currentThread()) {
      return code.get();
    }
    traced[0] = null;
    try {
      return code.get();
    } finally {
      traced[0] = Thread.currentThread();
    }
  }

  private synchronized List<Probe> takePassed() {
    List<Probe> passed =
        IntStream.range(0, probes.size())
            .filter(probe -> passedAt[probe] > 0)
            .boxed()
            .sorted(Comparator.comparingLong(probe -> passedAt[probe]))
            .map(probes::get)
            .toList();
    Arrays.fill(passedAt, 0, probes.size(), 0);
    return passed;
  }

  private static Object array(Class<?> flags, String name) {
    try {
      Field field = flags.getDeclaredField(name);
      field.setAccessible(true);
      return Objects.requireNonNull(Reflect.get(field, null));
    } catch (NoSuchFieldException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * A separate loader, because stack frames from the protocol's loader count as the user's code.
   */
  private static final class FlagsLoader extends ClassLoader {
    Class<?> copy() {
      String name = ProbeFlags.class.getName();
      ClassWriter writer = new ClassWriter(0);
      ModelLoader.parse(name, ClassReader.SKIP_DEBUG).accept(writer);
      byte[] code = writer.toByteArray();
      return defineClass(name, code, 0, code.length);
    }
  }
}
