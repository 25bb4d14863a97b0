import java.time.*;
import java.util.*;
import java.util.logging.*;

public class Printing extends Idioms {
  public Printing(int self, int processes) { super(self, processes); }

  void tryAll() {
    System.out.printf("%s %d%n", Kind.ASK, 1);
    System.err.println(new char[] {'a'});
    System.out.append("a").append('b').println();
    System.out.print(new char[] {'a'});
    System.out.flush();
    Logger l = Logger.getLogger("a.b");
    l.setUseParentHandlers(false);
    Handler h = new ConsoleHandler();
    h.setFormatter(new SimpleFormatter());
    h.setLevel(Level.ALL);
    l.addHandler(h);
    l.info("x");
    l.log(Level.WARNING, "{0}", 1);
    l.fine(() -> "y");
    expect("a.bfalseFINE", l.getName() + l.isLoggable(Level.FINE) + Level.parse("FINE"));
    System.getLogger("a").log(System.Logger.Level.DEBUG, "x {0}", 1);
    System.out.println(System.currentTimeMillis() + " " + Instant.now() + LocalTime.now() + LocalDateTime.now());
    System.out.println(LocalDateTime.now().format(java.time.format.DateTimeFormatter.ofPattern("HH:mm:ss.SSS")));
    System.out.println(new java.text.SimpleDateFormat("HH:mm").format(new Date()) + new Date() + new java.text.DecimalFormat("0.0").format(1.5));
  }
}
