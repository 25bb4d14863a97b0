package lamport.checker.guard;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import lamport.checker.heap.Internal;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The protocol's class hierarchy, read from bytecode without loading any class. It resolves which
 * method a call reaches.
 */
final class Hierarchy implements Opcodes {
  private static final String BIT_SET = "java/util/BitSet";

  private final Map<String, ClassNode> classes = new TreeMap<>();
  private final List<MethodInClass> methods = new ArrayList<>();

  Hierarchy(Map<String, byte[]> classFiles) {
    for (Map.Entry<String, byte[]> file : classFiles.entrySet()) {
      ClassNode type = new ClassNode();
      try {
        new ClassReader(file.getValue()).accept(type, 0);
      } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
        continue; // It cannot be loaded either, and a call to it is refused.
      }
      classes.put(file.getKey().replace('.', '/'), type);
      type.methods.forEach(method -> methods.add(new MethodInClass(type, method)));
    }
  }

  Collection<ClassNode> classes() {
    return classes.values();
  }

  List<MethodInClass> methods() {
    return methods;
  }

  /** All the protocol's instructions of one kind. */
  <T extends AbstractInsnNode> Stream<T> instructions(Class<T> kind) {
    return methods.stream()
        .flatMap(code -> code.instructions().stream())
        .filter(kind::isInstance)
        .map(instruction -> kind.cast(instruction));
  }

  /** All the protocol's calls. A lambda or a method reference counts as one. */
  Stream<MethodInsnNode> calls() {
    return methods.stream().flatMap(MethodInClass::calls);
  }

  /** The JDK class that a call to this method reaches, or null if it is the protocol's own. */
  @Nullable String libraryOwner(String owner, String name, String descriptor) {
    ClassNode type = classes.get(owner);
    if (type == null) {
      return owner.startsWith("lamport/model/") || owner.startsWith("lamport/semantics/runtime/")
          ? null
          : owner;
    }
    return declared(type, name, descriptor) != null
        ? null
        : libraryOwner(type.superName, name, descriptor);
  }

  /**
   * The JDK method that a call reaches, as {@code package/Class.method(descriptor)}. It is empty if
   * the method is the protocol's own.
   */
  String librarySignature(MethodInsnNode call) {
    String owner = libraryOwner(call.owner, call.name, call.desc);
    return owner == null ? "" : owner + "." + call.name + call.desc;
  }

  /**
   * The JDK methods that a class inherits and that implement one of the protocol's interfaces. They
   * need their own check, since a call through that interface does not name the JDK class.
   */
  List<MethodInsnNode> inheritedImplementations(String name) {
    List<MethodInsnNode> found = new ArrayList<>();
    for (String supertype : supertypes(name)) {
      ClassNode type = classes.get(supertype);
      if (type == null || (type.access & ACC_INTERFACE) == 0) {
        continue;
      }
      for (MethodNode method : type.methods) {
        String owner = libraryOwner(name, method.name, method.desc);
        if (owner != null && declares(outside(owner), method)) {
          found.add(new MethodInsnNode(INVOKEVIRTUAL, owner, method.name, method.desc));
        }
      }
    }
    return found;
  }

  /** The protocol's methods that a call may reach, not counting lambdas. */
  Set<MethodInClass> targets(MethodInsnNode call) {
    Set<MethodInClass> targets = new LinkedHashSet<>();
    boolean isVirtual = call.getOpcode() == INVOKEVIRTUAL || call.getOpcode() == INVOKEINTERFACE;
    for (String receiver : isVirtual ? subtypes(call.owner) : List.of(call.owner)) {
      for (String name : supertypes(receiver)) {
        ClassNode type = classes.get(name);
        MethodInClass target = type == null ? null : declared(type, call.name, call.desc);
        if (target != null) {
          targets.add(target);
          if (!isVirtual && name.equals(call.owner)) {
            return targets;
          }
        }
      }
    }
    return targets;
  }

  /**
   * Whether a method overrides or implements one of the JDK or the checker. If so, outside code may
   * call it, and a call to it may reach outside code.
   */
  boolean isDeclaredOutside(MethodInClass code) {
    if ((code.method().access & (ACC_STATIC | ACC_PRIVATE)) != 0) {
      return false;
    }
    return subtypes(code.type().name).stream()
        .flatMap(subtype -> supertypes(subtype).stream())
        .distinct()
        .anyMatch(name -> !classes.containsKey(name) && declares(outside(name), code.method()));
  }

  /**
   * A class and all its supertypes. A supertype from outside the protocol is listed, but its own
   * supertypes are not.
   */
  Set<String> supertypes(String name) {
    List<String> found = new ArrayList<>(List.of(name));
    for (int i = 0; i < found.size(); i++) {
      ClassNode type = classes.get(found.get(i));
      if (type != null) {
        Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
            .filter(parent -> !found.contains(parent))
            .forEachOrdered(found::add);
      }
    }
    return new LinkedHashSet<>(found);
  }

  /**
   * Whether two processes could interfere when run on different threads: through a static field
   * that is not a constant, an enum with fields, or a monitor that they might share.
   */
  boolean hasStatics() {
    if (instructions(InsnNode.class).anyMatch(one -> one.getOpcode() == MONITORENTER)) {
      return true;
    }
    int classMonitor = ACC_STATIC | ACC_SYNCHRONIZED;
    for (ClassNode type : classes.values()) {
      if (type.methods.stream().anyMatch(one -> (one.access & classMonitor) == classMonitor)) {
        return true;
      }
      for (FieldNode field : type.fields) {
        boolean isPlain =
            field.value != null
                || (field.access & (ACC_ENUM | ACC_SYNTHETIC)) != 0
                || StatelessComparators.holdsOne(type, field);
        if (!isPlain && ((field.access & ACC_STATIC) != 0 || (type.access & ACC_ENUM) != 0)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Which internals of JDK classes the code can observe, and which therefore count as state. */
  Set<Internal> observedInternals() {
    Set<Internal> observed = EnumSet.noneOf(Internal.class);
    // A subclass could reach size() through an interface of its own.
    if (calls().anyMatch(call -> call.owner.equals(BIT_SET) && call.name.equals("size"))
        || classes.values().stream().anyMatch(type -> BIT_SET.equals(type.superName))) {
      observed.add(Internal.BIT_SET_SIZE);
    }
    if (instructions(FieldInsnNode.class).anyMatch(field -> field.name.equals("modCount"))) {
      observed.add(Internal.MOD_COUNT);
    }
    return observed;
  }

  /** Whether a JDK class is a subtype of the given type. */
  static boolean isA(String libraryClass, Class<?> type) {
    Class<?> found = outside(libraryClass);
    return found != null && type.isAssignableFrom(found);
  }

  static boolean has(Method[] methods, String name, String descriptor) {
    return Stream.of(methods)
        .anyMatch(
            one -> one.getName().equals(name) && Type.getMethodDescriptor(one).equals(descriptor));
  }

  private List<String> subtypes(String name) {
    return classes.keySet().stream()
        .filter(own -> supertypes(own).contains(name))
        .map(String::valueOf)
        .toList();
  }

  private static @Nullable MethodInClass declared(ClassNode type, String name, String descriptor) {
    for (MethodNode method : type.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        return new MethodInClass(type, method);
      }
    }
    return null;
  }

  private static boolean declares(@Nullable Class<?> type, MethodNode wanted) {
    return type != null
        && (has(type.getDeclaredMethods(), wanted.name, wanted.desc)
            || declares(type.getSuperclass(), wanted)
            || Stream.of(type.getInterfaces()).anyMatch(parent -> declares(parent, wanted)));
  }

  private static @Nullable Class<?> outside(String internalName) {
    String name = internalName.replace('/', '.');
    try {
      return ProtocolLoader.isTheToolsOwn(name)
          ? Class.forName(name)
          : Class.forName(name, false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException e) {
      return null;
    }
  }
}
