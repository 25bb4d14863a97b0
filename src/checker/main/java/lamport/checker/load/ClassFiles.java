package lamport.checker.load;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** A user's compiled classes: which of them are protocols, and which others each of those needs. */
final class ClassFiles {
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record ClassFile(String name, InputFile file, byte[] bytes, ClassReader header) {
    Stream<String> supertypes() {
      return Stream.concat(
          Stream.ofNullable(header.getSuperName()), Stream.of(header.getInterfaces()));
    }
  }

  /** Why files could not be read. These are reported only if no protocol is found elsewhere. */
  final List<BadInput> unread = new ArrayList<>();

  /** All class files found for each binary name, in the order in which they were found. */
  private final Map<String, List<ClassFile>> versions = new TreeMap<>();

  /**
   * Reads a class path as the JVM would: the first version of a class wins, and archives inside
   * archives are not opened.
   */
  static ClassFiles onPath(List<Path> classPath) {
    ClassFiles classes = new ClassFiles();
    for (Path entry : classPath) {
      InputFiles found = InputFiles.find(List.of(entry), ".class", false);
      if (!found.unopened.isEmpty()) {
        throw found.unopened.get(0);
      }
      found.files.forEach(classes::add);
    }
    classes.versions.values().forEach(all -> all.subList(1, all.size()).clear());
    return classes;
  }

  static ClassFiles among(List<Path> paths) {
    ClassFiles classes = new ClassFiles();
    InputFiles found = InputFiles.find(paths, ".class", true);
    found.files.forEach(classes::add);
    classes.unread.addAll(found.unopened);
    return classes;
  }

  /**
   * Returns the given classes and all that they refer to, directly or not.
   *
   * @param classes gives the class file for a binary name, or null for one to leave out
   */
  static Map<String, byte[]> neededBy(
      Collection<String> roots, Function<String, byte @Nullable []> classes) {
    Map<String, byte[]> needed = new TreeMap<>();
    List<String> names = new ArrayList<>(roots);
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
      byte[] bytes = needed.containsKey(name) ? null : classes.apply(name);
      if (bytes != null) {
        needed.put(name, bytes);
        try {
          new ClassReader(bytes).accept(new ClassRemapper(new ClassNode(), collector), 0);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
          throw new BadInput(name + ": this is not a class file that can be read", e);
        }
      }
    }
    return needed;
  }

  static ClassNode parse(byte[] code) {
    ClassNode type = new ClassNode();
    new ClassReader(code).accept(type, 0);
    return type;
  }

  static byte[] bytesOf(ClassNode type) {
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  boolean isEmpty() {
    return versions.isEmpty();
  }

  /**
   * Picks one version of each class: the one whose path has the longest start in common with the
   * given file's.
   */
  Map<String, byte[]> nearestTo(InputFile file) {
    Map<String, byte[]> classes = new TreeMap<>();
    Comparator<ClassFile> nearness = Comparator.comparingInt(one -> sharedLength(file, one.file));
    versions.forEach((name, all) -> classes.put(name, Collections.max(all, nearness).bytes));
    return classes;
  }

  List<Candidate> candidates(ProblemKind kind) {
    return versions.values().stream()
        .flatMap(List::stream)
        .filter(
            one ->
                (one.header.getAccess() & Opcodes.ACC_ABSTRACT) == 0 && isProtocol(one.name, kind))
        .map(this::candidate)
        .toList();
  }

  /**
   * Whether the named class, which is the user's or the tool's, implements the kind's interface.
   */
  boolean isProtocol(String name, ProblemKind kind) {
    return isProtocol(name, kind, new HashSet<>());
  }

  private boolean isProtocol(String name, ProblemKind kind, Set<String> seen) {
    if (SourceFile.simpleName(name).equals(kind.type.getSimpleName())) {
      return true;
    } else if (ToolCopies.isModelClass(name)) {
      return kind.type.isAssignableFrom(ModelCopies.real(name));
    }
    return seen.add(name)
        && versions.getOrDefault(name, List.of()).stream()
            .flatMap(ClassFile::supertypes)
            .anyMatch(parent -> isProtocol(parent.replace('/', '.'), kind, seen));
  }

  private void add(InputFile file, byte[] bytes) {
    try {
      ClassReader header = new ClassReader(bytes);
      String name = header.getClassName().replace('/', '.');
      if (!ToolCopies.isModelClass(name)) {
        ClassFile version = new ClassFile(name, file, bytes, header);
        versions.computeIfAbsent(name, first -> new ArrayList<>()).add(version);
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      unread.add(new BadInput(file.name() + ": this is not a class file that can be read", e));
    }
  }

  private List<ByteBuffer> codeOf(ClassFile one) {
    Map<String, byte[]> needed = neededBy(List.of(one.name), nearestTo(one.file)::get);
    return needed.values().stream().map(ByteBuffer::wrap).toList();
  }

  private Candidate candidate(ClassFile one) {
    ClassNode node = new ClassNode();
    one.header.accept(node, ClassReader.SKIP_CODE);
    boolean takesTwoInts =
        node.methods.stream().anyMatch(method -> (method.name + method.desc).equals("<init>(II)V"));
    boolean isTest = one.file.isInTestFolder(one.name.replaceFirst("\\.?[^.]*$", ""));
    return new Candidate(one.name, one.file, isTest, takesTwoInts, () -> codeOf(one));
  }

  private static int sharedLength(InputFile one, InputFile other) {
    int mismatch = Arrays.mismatch(one.name().toCharArray(), other.name().toCharArray());
    return mismatch < 0 ? Integer.MAX_VALUE : mismatch;
  }
}
