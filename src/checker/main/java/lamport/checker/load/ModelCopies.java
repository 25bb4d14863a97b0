package lamport.checker.load;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lamport.checker.guard.ProtocolLoader;
import lamport.model.GlobalState;
import lamport.model.MutexProcess;
import lamport.model.Network;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * Some users copy the interfaces of {@code lamport.model} into their project instead of importing
 * them. This class rewrites their class files to use the real ones. A copy of an interface that the
 * protocol implements is made to extend the real one, so that methods the user added still exist. A
 * copy of an annotation, or of an interface that the tool implements, is replaced by the real one.
 */
final class ModelCopies {
  private static final String MODEL = MutexProcess.class.getPackageName() + ".";

  /** Only the tool may define classes in the model's package, so the user's get this prefix. */
  private static final String MOVED = "submitted.";

  /** Internal names, old to new. */
  private final Map<String, String> renamed = new HashMap<>();

  private final Remapper remapper = new SimpleRemapper(Opcodes.ASM9, renamed);

  /** The real interface that each copy is to extend, by binary name. */
  private final Map<String, Class<?>> extended = new HashMap<>();

  private final Map<String, byte[]> classes;

  private ModelCopies(Map<String, byte[]> classes) {
    this.classes = classes;
  }

  static ModelCopies in(Map<String, byte[]> classes) {
    ModelCopies copies = new ModelCopies(classes);
    classes.keySet().stream()
        .filter(ProtocolLoader::isTheToolsOwn)
        .forEach(name -> copies.renamed.put(internal(name), internal(MOVED + name)));
    // Network goes first: the other interfaces' methods take one, so they match only after it is
    // replaced.
    classes.keySet().stream().filter(ModelCopies::isReplaced).forEach(copies::examine);
    classes.keySet().stream().filter(name -> !isReplaced(name)).forEach(copies::examine);
    return copies;
  }

  static Class<?> real(String name) {
    try {
      return Class.forName(name, false, ModelCopies.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  String newName(String name) {
    return renamed.getOrDefault(internal(name), name).replace('/', '.');
  }

  Map<String, byte[]> linked() {
    if (renamed.isEmpty() && extended.isEmpty()) {
      return classes;
    }
    Map<String, byte[]> linked = new TreeMap<>();
    classes.forEach((name, bytes) -> linked.put(newName(name), link(name, bytes)));
    linked.keySet().removeIf(ProtocolLoader::isTheToolsOwn);
    return linked;
  }

  private byte[] link(String name, byte[] bytes) {
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(new ClassRemapper(node, remapper), 0);
    Class<?> real = extended.get(name);
    if (real != null && !node.interfaces.contains(Type.getInternalName(real))) {
      node.interfaces.add(Type.getInternalName(real));
    }
    return ClassFiles.bytesOf(node);
  }

  private static boolean isReplaced(String name) {
    String model = MODEL + SourceFile.simpleName(name);
    return model.equals(Network.class.getName())
        || model.equals(GlobalState.class.getName())
        || (ToolCopies.isModelClass(model) && real(model).isAnnotation());
  }

  private void examine(String name) {
    String model = MODEL + SourceFile.simpleName(name);
    byte[] bytes = classes.get(name);
    if (bytes == null || !ToolCopies.isModelClass(model) || !real(model).isInterface()) {
      return;
    }
    ClassNode copy = new ClassNode();
    new ClassReader(bytes).accept(copy, ClassReader.SKIP_CODE);
    if ((copy.access & Opcodes.ACC_INTERFACE) == 0) {
      return;
    }
    Class<?> real = real(model);
    Set<String> own =
        copy.methods.stream()
            .map(method -> method.name + remapper.mapMethodDesc(method.desc))
            .collect(Collectors.toSet());
    if (isReplaced(name) && methods(real, method -> true).containsAll(own)) {
      renamed.put(internal(name), internal(model));
    } else if (!isReplaced(name)
        && own.containsAll(methods(real, method -> Modifier.isAbstract(method.getModifiers())))) {
      extended.put(name, real);
    }
  }

  private static Set<String> methods(Class<?> type, Predicate<Method> which) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(which)
        .map(method -> method.getName() + Type.getMethodDescriptor(method))
        .collect(Collectors.toSet());
  }

  private static String internal(String name) {
    return name.replace('.', '/');
  }
}
