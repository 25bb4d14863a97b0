package lamport.checker.pathfinder;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.ClassNode;

/** Rewrites a class into the Java that JPF runs well, be it ours, the user's or the JDK's. */
final class Rewriting {
  private Rewriting() {}

  static ClassNode parse(byte[] code) {
    ClassNode type = new ClassNode();
    new ClassReader(code).accept(type, ClassReader.SKIP_FRAMES);
    return type;
  }

  /** The class and those of its lambdas, by their names in a jar. */
  static Map<String, byte[]> of(ClassNode type) {
    RecordDesugaring.rewrite(type);
    ConcatDesugaring.rewrite(type);
    List<ClassNode> all = new ArrayList<>(LambdaDesugaring.rewrite(type));
    all.add(type);
    Map<String, byte[]> files = new TreeMap<>();
    for (ClassNode one : all) {
      VarHandleDesugaring.rewrite(one);
      Substitution.redirect(one);
      BorrowedMembers.redirect(one);
      // For a later version ASM would size the stack by the frames, which are gone.
      one.version = Opcodes.V1_6;
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      one.accept(new ClassRemapper(writer, StandIns.RENAMING));
      files.put(StandIns.RENAMING.mapType(one.name) + ".class", writer.toByteArray());
    }
    return files;
  }
}
