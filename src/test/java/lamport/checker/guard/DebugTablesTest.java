package lamport.checker.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Submission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** What a debugger reads in the woven classes. */
class DebugTablesTest {
  @TempDir Path folder;

  @Test
  void aMethodsFirstLineStartsOnceAndHasTheParametersInScope() {
    Map<String, byte[]> classes =
        Submission.load(
                List.of(SourceTemplate.with("").write(folder)),
                List.of(),
                new ProtocolChoice(null, null, null, false, note -> {}),
                SpecChoice.OWN)
            .classes();
    Hierarchy hierarchy = new Hierarchy(classes);

    byte[] woven = new Instrumenter(hierarchy).instrument(classes.get("Mine"), new LineProbes());
    ClassNode type = new ClassNode();
    new ClassReader(woven).accept(type, 0);
    MethodNode receive =
        type.methods.stream()
            .filter(method -> method.name.equals("receive"))
            .findFirst()
            .orElseThrow();
    AbstractInsnNode start = receive.instructions.getFirst();

    assertThat(receive.localVariables)
        .filteredOn(variable -> variable.start == start)
        .extracting(variable -> variable.name)
        .containsExactly("this", "from", "m", "net");
    assertThat(receive.instructions.toArray())
        .filteredOn(LineNumberNode.class::isInstance)
        .extracting(line -> ((LineNumberNode) line).start)
        .containsExactly((LabelNode) start);
  }

  @Test
  void aMethodWithNoRoomForProbesRunsAndItsFileIsNotJudged() {
    String longMethod = "int big(int x) {\n" + "x++;\n".repeat(9_000) + "return x; }";
    GuardedProtocol protocol = SourceTemplate.with(longMethod).load(folder);

    assertThat(protocol.construct(0, 1)).isNotNull();
    assertThat(protocol.unreachedLines()).isNull();
  }
}
