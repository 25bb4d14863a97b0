package lamport.checker.pathfinder;

import java.lang.invoke.StringConcatFactory;
import java.util.Arrays;
import java.util.Iterator;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Replaces string concatenation by invokedynamic with calls of a StringBuilder. As for a lambda,
 * JPF would generate a class whose name can clash with that of an anonymous class.
 */
final class ConcatDesugaring implements Opcodes {
  private static final Type BUILDER = Type.getType(StringBuilder.class);

  // The placeholders in a recipe of StringConcatFactory.
  private static final String ARGUMENT = "\1";
  private static final String CONSTANT = "\2";

  private ConcatDesugaring() {}

  static void rewrite(ClassNode host) {
    boolean isInterface = (host.access & ACC_INTERFACE) != 0;
    for (var site : Instructions.linkedBy(StringConcatFactory.class, host)) {
      InvokeDynamicInsnNode call = site.instruction();

      String name = "concat$" + host.methods.size();
      write(Instructions.addMethod(host, ACC_STATIC | ACC_SYNTHETIC, name, call.desc), call);
      site.replace(
          code -> code.visitMethodInsn(INVOKESTATIC, host.name, name, call.desc, isInterface));
    }
  }

  private static void write(GeneratorAdapter code, InvokeDynamicInsnNode call) {
    Type[] arguments = code.getArgumentTypes();
    Iterator<Object> constants = Arrays.asList(call.bsmArgs).iterator();
    String recipe =
        constants.hasNext() ? (String) constants.next() : ARGUMENT.repeat(arguments.length);
    code.newInstance(BUILDER);
    code.dup();
    code.invokeConstructor(BUILDER, Method.getMethod("void <init>()"));
    int next = 0;
    for (String part : recipe.split("(?=[\1\2])|(?<=[\1\2])", -1)) {
      if (part.equals(ARGUMENT)) {
        code.loadArg(next);
        append(code, arguments[next++]);
      } else if (!part.isEmpty()) {
        code.push(part.equals(CONSTANT) ? constants.next().toString() : part);
        append(code, Instructions.OBJECT);
      }
    }
    code.invokeVirtual(BUILDER, Method.getMethod("String toString()"));
    code.returnValue();
  }

  private static void append(GeneratorAdapter code, Type type) {
    Type taken =
        switch (type.getSort()) {
          case Type.BYTE, Type.SHORT -> Type.INT_TYPE;
          case Type.ARRAY, Type.OBJECT -> Instructions.OBJECT;
          default -> type;
        };
    code.invokeVirtual(BUILDER, new Method("append", BUILDER, new Type[] {taken}));
  }
}
