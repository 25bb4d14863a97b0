package lamport.checker.load;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import lamport.semantics.runtime.ModelFields;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites class files so that a specification can read the private parts of a protocol. */
final class OpenedClasses {
  private static final int HIDING = Opcodes.ACC_PRIVATE | Opcodes.ACC_PROTECTED;

  private OpenedClasses() {}

  /** The same code with its classes, fields and methods public. */
  static Map<String, byte[]> toRun(Map<String, byte[]> classes) {
    List<ClassNode> all = classes.values().stream().map(ClassFiles::parse).toList();
    Map<String, Long> namesakes =
        all.stream()
            .flatMap(type -> type.methods.stream())
            .collect(
                Collectors.groupingBy(method -> method.name + method.desc, Collectors.counting()));
    Map<String, byte[]> opened = new TreeMap<>();
    for (ClassNode type : all) {
      type.access |= Opcodes.ACC_PUBLIC;
      type.innerClasses.stream()
          .filter(inner -> classes.containsKey(inner.name.replace('/', '.')))
          .forEach(inner -> inner.access = open(inner.access));
      type.fields.forEach(field -> field.access = open(field.access));
      for (MethodNode method : type.methods) {
        // If another method has the same signature, making this one public could change what
        // overrides what.
        boolean isAlone = namesakes.getOrDefault(method.name + method.desc, 0L) == 1;
        if (method.name.equals("<init>") || (isAlone && !method.name.equals("<clinit>"))) {
          method.access = open(method.access);
        }
      }
      opened.put(type.name.replace('/', '.'), ClassFiles.bytesOf(type));
    }
    return opened;
  }

  /**
   * Makes the instance fields of one of the tool's classes public and final. The result is only
   * compiled against, and never run.
   */
  static byte[] toCompileAgainst(byte[] modelClass) {
    ClassNode type = ClassFiles.parse(modelClass);
    for (FieldNode field : type.fields) {
      if ((field.access & Opcodes.ACC_STATIC) == 0) {
        field.access = open(field.access) | Opcodes.ACC_FINAL;
      }
    }
    return ClassFiles.bytesOf(type);
  }

  /**
   * Replaces each read of a non-public field of the tool's classes by a call of {@link
   * ModelFields}. This is needed because those classes keep their access modifiers at run time.
   *
   * @param classes the user's classes, and the tool's with their real access modifiers
   */
  static byte[] withReadsOfModel(byte[] code, Map<String, byte[]> classes) {
    ClassNode type = ClassFiles.parse(code);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof FieldInsnNode read && read.getOpcode() == Opcodes.GETFIELD) {
          String owner = hiddenIn(read.owner, read.name, classes);
          if (owner != null) {
            method.instructions.insert(read, callFor(owner, read));
            method.instructions.remove(read);
          }
        }
      }
      method.maxStack += 2;
    }
    return ClassFiles.bytesOf(type);
  }

  /** The class that declares a field, if it is the tool's and the field is not public. */
  private static @Nullable String hiddenIn(String owner, String name, Map<String, byte[]> classes) {
    byte[] code = classes.get(owner.replace('/', '.'));
    if (code == null) {
      return null;
    }
    ClassNode type = ClassFiles.parse(code);
    for (FieldNode field : type.fields) {
      if (field.name.equals(name)) {
        return (field.access & Opcodes.ACC_PUBLIC) == 0 ? owner : null;
      }
    }
    return hiddenIn(type.superName, name, classes);
  }

  private static InsnList callFor(String owner, FieldInsnNode read) {
    MethodNode call = new MethodNode();
    GeneratorAdapter code = new GeneratorAdapter(call, Opcodes.ACC_STATIC, "read", "()V");
    code.push(Type.getObjectType(owner));
    code.push(read.name);
    code.invokeStatic(
        Type.getType(ModelFields.class),
        org.objectweb.asm.commons.Method.getMethod("Object read(Object, Class, String)"));
    code.unbox(Type.getType(read.desc));
    return call.instructions;
  }

  private static int open(int access) {
    return (access & ~HIDING) | Opcodes.ACC_PUBLIC;
  }
}
