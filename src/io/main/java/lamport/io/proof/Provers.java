package lamport.io.proof;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.io.Locations;
import lamport.io.Progress;
import lamport.io.Text;
import lamport.io.child.Child;
import lamport.io.child.TemporaryFolder;

/** Runs the provers in a child JVM, so that the tool links no GPL code and can always stop them. */
public final class Provers {
  public static final double DEFAULT_SECONDS = 300;

  /** The system property that locates the provers' jar, if it is not next to the tool's jar. */
  public static final String JAR_PROPERTY = "lamport.provers";

  private static final String PACKAGE = "lamport.prover.server.";
  private static final int UNKNOWN = 3;

  /**
   * The child enforces the time limit itself. It is killed only after this factor and these extra
   * seconds, so that it can report partial results.
   */
  private static final double GRACE = 1.1;

  private static final double GRACE_SECONDS = 5;

  private Provers() {}

  /** Returns the expected path of the provers' jar. */
  public static Path jar() {
    Path beside = Locations.of(Provers.class).get(0).resolveSibling("lamport-prove.jar");
    return Path.of(System.getProperty(JAR_PROPERTY, beside.toString())).toAbsolutePath();
  }

  /**
   * Runs the provers, and throws {@link BadInput} if the input is invalid or their jar is missing.
   */
  public static ProofAnswer ask(ProofRequest request, Listener listener) {
    return ask(
        "ProverMain",
        request,
        request.seconds(),
        ProofAnswer.class,
        listener,
        why ->
            new ProofAnswer(
                UNKNOWN,
                Text.paragraph("Not proved. " + why, ""),
                List.of(),
                /* isCutShort= */ true));
  }

  /** Has a mutex proved, and throws {@link BadInput} if the provers' jar is missing. */
  public static MutexProof ask(MutexProofRequest request, Listener listener) {
    return ask(
        "MutexProverMain",
        request,
        request.seconds(),
        MutexProof.class,
        listener,
        why -> MutexProof.cutShort(request.properties(), why));
  }

  private static <A> A ask(
      String main,
      Object request,
      double seconds,
      Class<A> type,
      Listener listener,
      Function<String, A> cutShort) {
    List<Path> classPath = classPath();
    long start = System.nanoTime();
    listener.progress(new Progress(1, 1, "starting the provers", "", 0));
    Runnable limit =
        () -> {
          if (listener.isInterrupted()) {
            throw new BadInput(FailureKind.LIMIT, "The prover was stopped.");
          } else if ((System.nanoTime() - start) / 1e9 > seconds * GRACE + GRACE_SECONDS) {
            throw new BadInput(FailureKind.LIMIT, "The time ran out; --time-limit gives more.");
          }
        };
    try (TemporaryFolder scratch = TemporaryFolder.create();
        Child child =
            Child.start(
                PACKAGE + main, jvmOptions(scratch.folder()), classPath, scratch.folder())) {
      return child.ask(request, type, listener, limit);
    } catch (BadInput e) {
      if (e.failure.kind() == FailureKind.INVALID) {
        throw e;
      }
      String before = e.failure.kind() == FailureKind.LIMIT ? "" : "The prover failed: ";
      String why = Text.plain(e.failure.summary().replace("\n", ": "));
      return cutShort.apply(before + why);
    } catch (IOException e) {
      throw new BadInput(FailureKind.ENVIRONMENT, "the provers could not run: " + e, e);
    }
  }

  /** KeY writes its settings to the home folder, and Z3 unpacks itself into the temporary one. */
  private static List<String> jvmOptions(Path scratch) {
    return List.of(
        "-Duser.home=" + scratch,
        "-Djava.io.tmpdir=" + scratch,
        "-Dfile.encoding=UTF-8",
        "-Duser.language=en",
        // The launcher records this archive. A JVM ignores one that is missing or out of date.
        "-XX:SharedArchiveFile=" + jar().resolveSibling("lamport-prove.jsa"),
        "-Xshare:auto",
        "-Xlog:disable",
        // KeY's start-up runs much code once, and with less inlining it is compiled sooner.
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:InlineSmallCode=300",
        "-XX:FreqInlineSize=80",
        "-XX:LoopUnrollLimit=0",
        "-XX:LoopOptsCount=5",
        // Profiling and optimizing it would slow a short proof down, and gain nothing in a long
        // one.
        "-XX:Tier4InvocationThreshold=50000",
        "-XX:Tier4MinInvocationThreshold=6000",
        "-XX:Tier4CompileThreshold=150000",
        "-XX:Tier4BackEdgeThreshold=400000",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-C1ProfileCalls",
        "-XX:-C1ProfileVirtualCalls",
        "-XX:-C1ProfileInlinedCalls",
        "-XX:-C1ProfileBranches",
        "-XX:-C1ProfileCheckcasts",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-XX:+ExitOnOutOfMemoryError",
        "-Xss64m");
  }

  private static List<Path> classPath() {
    if (!Files.exists(jar())) {
      throw new BadInput(
          FailureKind.ENVIRONMENT,
          """
          the provers are in a second jar, and there is no %s
          In a checkout of Lamport Check, `./lamport prove` builds it by itself. Or run
              mvn -Dquick -DskipTests -Pprove package
          there, and copy target/quick/lamport-prove.jar to that place, or name it by -D%s."""
              .formatted(jar(), JAR_PROPERTY));
    }
    return Stream.concat(Locations.ofTool().stream(), Stream.of(jar())).toList();
  }
}
