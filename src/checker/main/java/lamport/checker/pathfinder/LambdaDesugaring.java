package lamport.checker.pathfinder;

import java.io.Serializable;
import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * Generates an ordinary class for each lambda and method reference, as the JVM would at run time.
 * The classes that JPF generates clash with the names of anonymous classes, do not convert
 * arguments, and lack bridge methods. JPF does not check access, so ours can call private methods
 * directly.
 */
final class LambdaDesugaring implements Opcodes {
  private static final String FACTORY = "capture";

  private final ClassNode host;
  private final InvokeDynamicInsnNode site;
  private final ClassNode lambda;
  private final Type self;
  private final Type[] captured;

  private LambdaDesugaring(ClassNode host, InvokeDynamicInsnNode site, int number) {
    this.host = host;
    this.site = site;
    lambda = Instructions.companionOf(host, "$$Lambda$" + number);
    self = Type.getObjectType(lambda.name);
    captured = Type.getArgumentTypes(site.desc);
  }

  /** Returns the new classes. */
  static List<ClassNode> rewrite(ClassNode host) {
    List<ClassNode> lambdas = new ArrayList<>();
    for (var site : Instructions.linkedBy(LambdaMetafactory.class, host)) {
      InvokeDynamicInsnNode call = site.instruction();

      ClassNode lambda = new LambdaDesugaring(host, call, lambdas.size()).build();
      lambdas.add(lambda);
      site.replace(
          code -> code.visitMethodInsn(INVOKESTATIC, lambda.name, FACTORY, call.desc, false));
    }
    return lambdas;
  }

  /** The site's constants are those that {@link LambdaMetafactory#altMetafactory} describes. */
  private ClassNode build() {
    Set<Type> interfaces = new LinkedHashSet<>(List.of(Type.getReturnType(site.desc)));
    Set<Type> signatures = new LinkedHashSet<>(List.of((Type) site.bsmArgs[0]));
    Iterator<Object> extras = Arrays.asList(site.bsmArgs).listIterator(3);
    int flags = extras.hasNext() ? (Integer) extras.next() : 0;
    if ((flags & LambdaMetafactory.FLAG_SERIALIZABLE) != 0) {
      interfaces.add(Type.getType(Serializable.class));
    }
    if ((flags & LambdaMetafactory.FLAG_MARKERS) != 0) {
      addCounted(extras, interfaces);
    }
    if ((flags & LambdaMetafactory.FLAG_BRIDGES) != 0) {
      addCounted(extras, signatures);
    }
    interfaces.forEach(type -> lambda.interfaces.add(type.getInternalName()));
    addFactory();
    signatures.forEach(this::addForwarder);
    return lambda;
  }

  private static void addCounted(Iterator<Object> constants, Set<Type> types) {
    for (int left = (Integer) constants.next(); left > 0; left--) {
      types.add((Type) constants.next());
    }
  }

  /** Adds the static method that makes an instance. It calls no constructor, which JPF allows. */
  @SuppressWarnings("nullness:argument") // ASM takes null for no generics and no constant.
  private void addFactory() {
    GeneratorAdapter code = Instructions.addMethod(lambda, ACC_STATIC, FACTORY, site.desc);
    code.newInstance(self);
    for (int i = 0; i < captured.length; i++) {
      lambda.fields.add(
          new FieldNode(ACC_FINAL, field(i), captured[i].getDescriptor(), null, null));
      code.dup();
      code.loadArg(i);
      code.putField(self, field(i), captured[i]);
    }
    code.returnValue();
  }

  private void addForwarder(Type signature) {
    Handle target = (Handle) site.bsmArgs[1];
    Type owner = Type.getObjectType(target.getOwner());
    boolean isConstructor = target.getTag() == H_NEWINVOKESPECIAL;
    List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    GeneratorAdapter code =
        Instructions.addMethod(lambda, ACC_PUBLIC, site.name, signature.getDescriptor());
    markLine(code);
    if (isConstructor) {
      code.newInstance(owner);
      code.dup();
    } else if (target.getTag() != H_INVOKESTATIC) {
      wanted.add(0, owner);
    }
    for (int i = 0; i < captured.length; i++) {
      code.loadThis();
      code.getField(self, field(i), captured[i]);
    }
    Type[] erased = signature.getArgumentTypes();
    Type[] declared = ((Type) site.bsmArgs[2]).getArgumentTypes();
    for (int i = 0; i < erased.length; i++) {
      code.loadArg(i);
      convert(code, erased[i], declared[i]);
      if (isPrimitive(declared[i]) || isPrimitive(wanted.get(captured.length + i))) {
        convert(code, declared[i], wanted.get(captured.length + i));
      }
    }
    code.visitMethodInsn(
        opcodeOf(target),
        target.getOwner(),
        target.getName(),
        target.getDesc(),
        target.isInterface());
    Type result = isConstructor ? owner : Type.getReturnType(target.getDesc());
    if (signature.getReturnType().getSort() != Type.VOID) {
      convert(code, result, signature.getReturnType());
    }
    code.returnValue();
  }

  /**
   * Gives the generated method the line of the call site. A method reference has no body, so a
   * stack trace has no other line for it.
   */
  private void markLine(GeneratorAdapter code) {
    for (AbstractInsnNode at = site; at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode number) {
        code.visitLineNumber(number.line, code.mark());
        return;
      }
    }
  }

  private int opcodeOf(Handle target) {
    return switch (target.getTag()) {
      case H_INVOKESTATIC -> INVOKESTATIC;
      case H_INVOKEVIRTUAL -> isPrivate(target) ? INVOKESPECIAL : INVOKEVIRTUAL;
      case H_INVOKEINTERFACE -> isPrivate(target) ? INVOKESPECIAL : INVOKEINTERFACE;
      default -> INVOKESPECIAL;
    };
  }

  /**
   * Whether the target is a private method of the host. It must not be called virtually, or JPF
   * would let a subclass's {@code lambda$0} override that of its superclass.
   */
  private boolean isPrivate(Handle target) {
    return target.getOwner().equals(host.name)
        && host.methods.stream()
            .filter(method -> method.name.equals(target.getName()))
            .anyMatch(
                method ->
                    method.desc.equals(target.getDesc()) && (method.access & ACC_PRIVATE) != 0);
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (from.equals(to)) {
      return;
    }
    if (isPrimitive(from) && isPrimitive(to)) {
      code.cast(from, to);
    } else if (isPrimitive(from)) {
      code.valueOf(from);
    } else if (!isPrimitive(to)) {
      code.checkCast(to);
    } else if (from.equals(Type.getType(Character.class))) {
      // Character is not a Number, but a char widens to the numeric types.
      code.unbox(Type.CHAR_TYPE);
      code.cast(Type.CHAR_TYPE, to);
    } else {
      code.unbox(to);
    }
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private static String field(int index) {
    return "arg$" + (index + 1);
  }
}
