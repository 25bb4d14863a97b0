package lamport.checker.guard;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import lamport.model.Network;
import org.apache.commons.io.IOUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Loads copies of the built-in protocols with {@link LineProbes} inserted, for runs that are shown
 * to the user. Searches use the originals, which are faster. The interfaces of {@code
 * lamport.model} are not copied, so that the checker can still call the copies.
 */
final class ModelLoader extends ClassLoader {
  static final ModelLoader INSTANCE = new ModelLoader();

  final LineProbes probes = new LineProbes();

  private ModelLoader() {
    super("model", Objects.requireNonNull(ModelLoader.class.getClassLoader()));
  }

  /** Parses one of the tool's own classes, with the given flags of {@link ClassReader}. */
  static ClassNode parse(String name, int flags) {
    try {
      ClassNode type = new ClassNode();
      new ClassReader(IOUtils.resourceToByteArray("/" + name.replace('.', '/') + ".class"))
          .accept(type, flags);
      return type;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Class<?> copyOf(Class<?> type) {
    try {
      return loadClass(type.getName());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = name.equals(probes.flags.getName()) ? probes.flags : findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    Class<?> original = super.loadClass(name, resolve);
    boolean isShared =
        original.isInterface() && original.getPackageName().equals(Network.class.getPackageName());
    if (isShared || !ProtocolSource.isInModel(original)) {
      return original;
    }
    ClassNode type = parse(name, 0);
    probes.weaveInto(type);
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    byte[] code = writer.toByteArray();
    return defineClass(name, code, 0, code.length);
  }
}
