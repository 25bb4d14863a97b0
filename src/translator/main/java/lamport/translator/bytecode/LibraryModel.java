package lamport.translator.bytecode;

import java.util.List;
import lamport.translator.heap.Referent;
import lamport.translator.heap.Symbolic;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Stands in for the classes of the JDK, and for the network. */
public interface LibraryModel {
  /**
   * A call of a library method.
   *
   * @param owner the receiver's class, or the class that a static call or a constructor names
   * @param arguments without the receiver
   */
  record ModelledCall(
      String owner, String name, String descriptor, Referent receiver, List<Symbolic> arguments) {
    public Symbolic argument(int position) {
      return arguments.get(position);
    }

    /** The name and the number of arguments, as in {@code put/2}. */
    public String signature() {
      return name + "/" + arguments.size();
    }
  }

  /** Returns the call's result, or null if there is no model of the method. */
  @Nullable Symbolic call(Machine machine, ModelledCall call);

  /** Whether the bytecode of a JDK class can run as a protocol's own does. */
  boolean isPlainJava(String className);

  /** The result of {@code new} before the constructor runs, or null if there is no model. */
  @Nullable Referent allocate(Machine machine, String className);

  /** A static field's value, or null if there is no model of it. */
  @Nullable Symbolic staticField(Machine machine, FieldInsnNode field);

  /** The result of an {@code invokedynamic} that makes no lambda, or null if there is no model. */
  @Nullable Symbolic dynamicCall(
      Machine machine, InvokeDynamicInsnNode site, List<Symbolic> arguments);
}
