package lamport.translator.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.Untranslatable;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads the classes of a protocol, of the model and of the JDK, and finds their members. */
public final class ClassRepository {
  /** A method, with the class that declares it. */
  public record MethodCode(ClassNode owner, MethodNode method) {
    boolean has(int modifier) {
      return (method.access & modifier) != 0;
    }
  }

  private final Map<String, byte[]> ownFiles;
  private final Map<String, ClassNode> nodes = new HashMap<>();

  /** The files are listed by binary name. Any other class comes from the tool's class path. */
  public ClassRepository(Map<String, byte[]> ownFiles) {
    this.ownFiles = ownFiles;
  }

  public static boolean isFromJdk(String name) {
    return name.matches("(java|javax|jdk|sun)/.*");
  }

  public ClassNode node(String name) {
    ClassNode node = nodes.get(name);
    if (node == null) {
      node = new ClassNode();
      new ClassReader(bytes(name)).accept(node, ClassReader.SKIP_FRAMES);
      nodes.put(name, node);
    }
    return node;
  }

  public boolean isSubtype(String name, String ancestor) {
    if (name.equals(ancestor) || ancestor.equals("java/lang/Object")) {
      return true;
    } else if (name.startsWith("[")) {
      return ancestor.matches("java/lang/Cloneable|java/io/Serializable")
          || (name.matches("\\[[L\\[].*")
              && ancestor.matches("\\[[L\\[].*")
              && isSubtype(elementOf(name), elementOf(ancestor)));
    }
    return supertypes(name).stream().anyMatch(node -> node.name.equals(ancestor));
  }

  boolean has(String className, int modifier) {
    return (node(className).access & modifier) != 0;
  }

  /** The class of an array's elements, for an array of objects. */
  static String elementOf(String array) {
    return Type.getType(array.substring(1)).getInternalName();
  }

  /**
   * The method that a call on an object of this class runs, as in section 5.4.6 of the JVM's rules.
   */
  public @Nullable MethodCode resolve(String type, String name, String descriptor) {
    MethodCode best = null;
    for (ClassNode owner : supertypes(type.startsWith("[") ? "java/lang/Object" : type)) {
      for (MethodNode method : owner.methods) {
        MethodCode found = new MethodCode(owner, method);
        boolean isInherited = owner.name.equals(type) || !found.has(Opcodes.ACC_PRIVATE);
        if (!method.name.equals(name) || !method.desc.equals(descriptor) || !isInherited) {
          continue;
        }
        if ((owner.access & Opcodes.ACC_INTERFACE) == 0 || owner.name.equals(type)) {
          return found;
        } else if (!found.has(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_ABSTRACT)
            && (best == null || isSubtype(owner.name, best.owner.name))) {
          best = found;
        }
      }
    }
    return best;
  }

  /** The class that declares a field. */
  String ownerOfField(String type, String name) {
    List<ClassNode> owners =
        supertypes(type).stream()
            .filter(node -> node.fields.stream().anyMatch(field -> field.name.equals(name)))
            .toList();
    return owners.stream()
        .reduce((one, other) -> isSubtype(other.name, one.name) ? other : one)
        .map(node -> node.name)
        .orElse(type);
  }

  /** The fields of an object, apart from those that it inherits from the JDK. */
  List<FieldNode> instanceFields(String type) {
    return supertypes(type).stream()
        .filter(node -> node.name.equals(type) || !isFromJdk(node.name))
        .flatMap(node -> node.fields.stream())
        .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
        .toList();
  }

  /** Whether the protocol assigns a field of such an object anywhere but in its constructor. */
  boolean isEverChanged(String type) {
    for (String file : ownFiles.keySet()) {
      for (MethodNode method : node(file.replace('.', '/')).methods) {
        boolean isItsConstructor =
            method.name.equals("<init>") && isSubtype(type, file.replace('.', '/'));
        for (AbstractInsnNode one : method.instructions) {
          if (!isItsConstructor
              && one instanceof FieldInsnNode field
              && one.getOpcode() == Opcodes.PUTFIELD
              && isSubtype(type, field.owner)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  public boolean isBooleanField(ObjectType type, String name) {
    return type.isArray()
        ? type.name().equals("[Z") && !name.equals("length")
        : type.name().endsWith("Boolean")
            || instanceFields(type.name()).stream()
                .anyMatch(field -> field.name.equals(name) && field.desc.equals("Z"));
  }

  /** The class and its superclasses from the nearest on, and then all their interfaces. */
  List<ClassNode> supertypes(String name) {
    List<ClassNode> all = new ArrayList<>();
    for (String next = name; next != null; next = node(next).superName) {
      all.add(node(next));
    }
    for (int at = 0; at < all.size(); at++) {
      for (String implemented : all.get(at).interfaces) {
        if (!all.contains(node(implemented))) {
          all.add(node(implemented));
        }
      }
    }
    return all;
  }

  private byte[] bytes(String name) {
    byte[] own = ownFiles.get(name.replace('/', '.'));
    // As in the checker, the model's classes are always the tool's own.
    if (own != null && !name.startsWith("lamport/model/")) {
      return own;
    }
    ClassLoader tool = Objects.requireNonNull(ClassRepository.class.getClassLoader());
    try (InputStream file = tool.getResourceAsStream(name + ".class")) {
      if (file == null) {
        throw new Untranslatable(
            new CodeLine(name + ".class", 0), "this class is missing. Name its file too.");
      }
      return file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
