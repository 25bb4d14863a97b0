package lamport.io.child;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Linux's C locale, as in many containers. In it Java can spell no name with an accent. */
final class BareLocale {
  private BareLocale() {}

  static boolean isInForce() {
    return "ANSI_X3.4-1968".equals(System.getProperty("native.encoding"));
  }

  /** Reads this JVM's arguments again, since it has lost their letters beyond ASCII. */
  static String[] asUtf8(String[] args) throws IOException {
    String[] spelled = args.clone();
    byte[] line = Files.readAllBytes(Path.of("/proc/self/cmdline"));
    String[] asRead = new String(line, StandardCharsets.US_ASCII).split("\0", -1);
    String[] asTyped = new String(line, StandardCharsets.UTF_8).split("\0", -1);
    int first = asRead.length - 1 - args.length;
    for (int i = 0; first >= 0 && i < args.length; i++) {
      // They differ if the arguments came from a file, or from another program's call.
      spelled[i] = asRead[first + i].equals(args[i]) ? asTyped[first + i] : args[i];
    }
    return spelled;
  }
}
