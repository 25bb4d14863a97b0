package lamport.io.child;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Works around Linux's C locale, which is common in containers. In that locale Java cannot handle
 * arguments or file names with non-ASCII letters.
 */
final class BareLocale {
  private BareLocale() {}

  static boolean isInForce() {
    return "ANSI_X3.4-1968".equals(System.getProperty("native.encoding"));
  }

  /**
   * Rereads this JVM's arguments as UTF-8, because Java has already lost their non-ASCII letters.
   */
  static String[] asUtf8(String[] args) throws IOException {
    String[] spelled = args.clone();
    byte[] line = Files.readAllBytes(Path.of("/proc/self/cmdline"));
    String[] asRead = new String(line, StandardCharsets.US_ASCII).split("\0", -1);
    String[] asTyped = new String(line, StandardCharsets.UTF_8).split("\0", -1);
    int first = asRead.length - 1 - args.length;
    for (int i = 0; first >= 0 && i < args.length; i++) {
      // The two differ if the arguments came from an @file, or if another program called main().
      spelled[i] = asRead[first + i].equals(args[i]) ? asTyped[first + i] : args[i];
    }
    return spelled;
  }
}
