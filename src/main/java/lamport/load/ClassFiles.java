package lamport.load;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.model.MutexProcess;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** A user's compiled classes: which of them are protocols, and which others each of those needs. */
final class ClassFiles {
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record ClassFile(InputFile file, byte[] bytes, ClassReader header) {}

  /** Why a file was left out. That matters only if the protocol is nowhere else. */
  final List<BadInput> unread = new ArrayList<>();

  /** By binary name, the first of which wins, as on a class path. */
  private final Map<String, List<ClassFile>> versions = new TreeMap<>();

  /** Those of a class path, where nothing inside an inner archive counts. */
  static ClassFiles onPath(List<Path> classPath) {
    ClassFiles classes = new ClassFiles();
    for (Path entry : classPath) {
      InputFiles material = InputFiles.find(List.of(entry), ".class", false);
      if (!material.unopened.isEmpty()) {
        throw material.unopened.get(0);
      }
      material.files.forEach(classes::add);
    }
    classes.versions.values().forEach(all -> all.subList(1, all.size()).clear());
    return classes;
  }

  static ClassFiles among(List<Path> paths) {
    ClassFiles classes = new ClassFiles();
    InputFiles material = InputFiles.find(paths, ".class", true);
    material.files.forEach(classes::add);
    classes.unread.addAll(material.unopened);
    return classes;
  }

  /** The classes that one refers to, directly or not, and itself. */
  static Map<String, byte[]> neededBy(String root, Map<String, byte[]> classes) {
    Map<String, byte[]> needed = new TreeMap<>();
    List<String> names = new ArrayList<>(List.of(root));
    Remapper collector =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String internalName) {
            names.add(internalName.replace('/', '.'));
            return internalName;
          }
        };
    while (!names.isEmpty()) {
      String name = names.remove(names.size() - 1);
      byte[] bytes = classes.get(name);
      if (bytes != null && needed.put(name, bytes) == null) {
        try {
          new ClassReader(bytes).accept(new ClassRemapper(new ClassNode(), collector), 0);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
          throw new BadInput(name + ": this is not a class file that can be read", e);
        }
      }
    }
    return needed;
  }

  boolean isEmpty() {
    return versions.isEmpty();
  }

  /** One version of each class: that from the same place as a file, or else the first. */
  Map<String, byte[]> nearestTo(InputFile file) {
    Map<String, byte[]> classes = new TreeMap<>();
    versions.forEach(
        (name, all) -> {
          ClassFile nearest = all.get(0);
          for (ClassFile other : all) {
            if (sharedLength(file, other.file) > sharedLength(file, nearest.file)) {
              nearest = other;
            }
          }
          classes.put(name, nearest.bytes);
        });
    return classes;
  }

  List<Candidate> candidates() {
    List<Candidate> found = new ArrayList<>();
    versions.forEach(
        (name, all) -> {
          for (ClassFile one : all) {
            if ((one.header.getAccess() & Opcodes.ACC_ABSTRACT) == 0 && isProtocol(name)) {
              found.add(
                  new Candidate(
                      name,
                      one.file,
                      one.file.isInTestFolder(name.replaceFirst("\\.?[^.]*$", "")),
                      takesTwoInts(one),
                      () -> codeOf(name, one)));
            }
          }
        });
    return found;
  }

  /** Whether a class here, or one of the tool's, is a protocol. */
  boolean isProtocol(String name) {
    return isProtocol(name, new HashSet<>());
  }

  private boolean isProtocol(String name, Set<String> seen) {
    if (SourceFile.simpleName(name).equals(MutexProcess.class.getSimpleName())) {
      return true;
    } else if (ToolCopies.isModelClass(name)) {
      return MutexProcess.class.isAssignableFrom(ModelCopies.real(name));
    }
    return seen.add(name)
        && versions.getOrDefault(name, List.of()).stream()
            .flatMap(
                one ->
                    Stream.concat(
                        Stream.ofNullable(one.header.getSuperName()),
                        Stream.of(one.header.getInterfaces())))
            .anyMatch(parent -> isProtocol(parent.replace('/', '.'), seen));
  }

  private void add(InputFile file, byte[] bytes) {
    try {
      ClassReader header = new ClassReader(bytes);
      String name = header.getClassName().replace('/', '.');
      if (!ToolCopies.isModelClass(name)) {
        versions
            .computeIfAbsent(name, first -> new ArrayList<>())
            .add(new ClassFile(file, bytes, header));
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      unread.add(new BadInput(file.name() + ": this is not a class file that can be read", e));
    }
  }

  private List<ByteBuffer> codeOf(String name, ClassFile root) {
    return neededBy(name, nearestTo(root.file)).values().stream().map(ByteBuffer::wrap).toList();
  }

  private static boolean takesTwoInts(ClassFile one) {
    ClassNode node = new ClassNode();
    one.header.accept(node, ClassReader.SKIP_CODE);
    return node.methods.stream()
        .anyMatch(method -> method.name.equals("<init>") && method.desc.equals("(II)V"));
  }

  private static int sharedLength(InputFile one, InputFile other) {
    int mismatch = Arrays.mismatch(one.name().toCharArray(), other.name().toCharArray());
    return mismatch < 0 ? Integer.MAX_VALUE : mismatch;
  }
}
