package lamport.checker.guard;

import java.util.Map;
import lamport.checker.heap.Canonicalizer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Loads a user's classes, and has the {@link Instrumenter} insert the guards. The classes can see
 * the JDK and {@code lamport.model}, and of the rest of the tool only what inserted code calls. The
 * loader also owns the state of one loaded protocol, such as its loggers.
 */
public final class ProtocolLoader extends ClassLoader {
  /** Marks the user's frames in a stack trace. */
  static final String NAME = "protocol";

  public final ModelUses modelUses = new ModelUses();

  public final ClauseRuns clauseRuns = new ClauseRuns();

  final Canonicalizer forms;
  final Statics statics;
  final Hierarchy hierarchy;
  final Loggers loggers;
  final LineProbes probes = new LineProbes();
  final ProtocolSource source;

  private final Map<String, byte[]> classes;

  /** Takes class files, and the texts that they were compiled from, by binary name. */
  @SuppressWarnings("method.invocation") // The superclass is ready, and the call touches no more.
  public ProtocolLoader(
      Map<String, byte[]> classes, Map<String, String> sources, Map<String, String> specTexts) {
    super(NAME, ClassLoader.getPlatformClassLoader());
    this.classes = classes;

    hierarchy = new Hierarchy(classes);
    source = new ProtocolSource(hierarchy.classes(), sources, specTexts);

    loggers = new Loggers(hierarchy);
    forms = new Canonicalizer(hierarchy.observedInternals());
    statics = new Statics(forms, hierarchy.hasStatics() ? probes.lock : null);
    setDefaultAssertionStatus(true);
    Printing.install();
  }

  /** Whether any of the code asks for the time of day. */
  public boolean readsTime() {
    return hierarchy.calls().anyMatch(TimeCalls::readsTheTime);
  }

  /** Whether a class comes from the tool, even if the user has one of that name. */
  public static boolean isTheToolsOwn(String name) {
    return name.startsWith("lamport.model.")
        || name.startsWith("lamport.semantics.runtime.")
        || name.equals(Hooks.class.getName())
        || name.equals(Substitutes.class.getName());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (isTheToolsOwn(name)) {
      return Class.forName(name);
    } else if (name.equals(probes.flags.getName())) {
      return probes.flags;
    }
    byte @Nullable [] original = classes.get(name);
    if (original == null) {
      throw new ClassNotFoundException(name);
    }
    byte[] guarded = new Instrumenter(hierarchy).instrument(original, probes);
    return defineClass(name, guarded, 0, guarded.length);
  }
}
