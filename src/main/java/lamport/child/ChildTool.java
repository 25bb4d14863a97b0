package lamport.child;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import lamport.jpf.ProtocolHarness;
import lamport.load.Locations;
import lamport.load.TextFiles;
import lamport.model.MutexProcess;
import lamport.specs.World;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objenesis.Objenesis;
import picocli.CommandLine;

/** Runs a command of this tool, with {@code --json}, in a JVM of its own. */
public final class ChildTool {
  /** The status of a child that was still running when its time was up. */
  public static final int KILLED = -1;

  /**
   * How the child ended.
   *
   * @param json missing unless the child got as far as a verdict
   */
  public record Result(int status, JsonNode json, String errors) {
    public String report() {
      return json.isMissingNode() ? errors : json.path("report").asText();
    }
  }

  private ChildTool() {}

  public static Result run(List<String> jvmOptions, List<String> arguments, double seconds) {
    List<String> options =
        new ArrayList<>(TextFiles.resource("/lamport/opens.args").lines().toList());
    options.addAll(jvmOptions);
    List<String> all = new ArrayList<>(arguments);
    all.add(1, "--json");
    try (Scratch scratch = Scratch.create()) {
      Path out = scratch.folder().resolve("out");
      Path err = scratch.folder().resolve("err");
      Process child =
          ChildJvm.of(options, toolPath(), "lamport.cli.Main", all)
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      int status = await(child, seconds);
      boolean hasVerdict = (status == 0 || status == 1 || status == 3) && Files.size(out) > 0;
      return new Result(
          status,
          hasVerdict ? parse(out) : MissingNode.getInstance(),
          new String(Files.readAllBytes(err), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode parse(Path out) {
    try {
      return new ObjectMapper().readTree(out.toFile());
    } catch (IOException notJson) {
      return MissingNode.getInstance(); // A JVM that cannot start says so on standard output.
    }
  }

  private static int await(Process child, double seconds) {
    try {
      return child.waitFor((long) (seconds * 1000), TimeUnit.MILLISECONDS)
          ? child.exitValue()
          : KILLED;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return KILLED;
    } finally {
      child.destroyForcibly().onExit().join();
    }
  }

  /** One class from each module and library. A test runner's class path need not name them. */
  private static List<Path> toolPath() {
    return Locations.of(
        ChildTool.class,
        ProtocolHarness.class,
        World.class,
        MutexProcess.class,
        Nullable.class,
        CommandLine.class,
        ObjectMapper.class,
        JsonParser.class,
        JsonValue.class,
        ClassReader.class,
        ClassNode.class,
        Analyzer.class,
        Objenesis.class);
  }
}
