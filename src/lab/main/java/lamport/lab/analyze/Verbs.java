package lamport.lab.analyze;

import lamport.lab.syntax.Tokens;

/**
 * The verbs of sheets and logs, as alternatives for {@link Tokens#take}. A sheet takes no others:
 * if an unknown verb were read as a local event, a message could be lost without a warning.
 */
final class Verbs {
  /** These words are never the name of an event. */
  static final String RESERVED =
      "send|sends|local|internal|receive|receives|recieve|recieves|recives|recv";

  static final String SENDS =
      "send|sends|sent|snd|transmit|transmits|broadcast|broadcasts|multicast|multicasts";
  static final String RECEIVES =
      "receive|receives|received|recieve|recieves|recieved|recives|recv|recvs|recvd|rcv|rcvd|gets|got";
  static final String DOES = "does|performs|has|executes|runs|takes";
  private static final String WORKS =
      "computes|calculates|executes|works|ticks|prints|updates|modifies|thinks|waits|sleeps|idles";
  static final String WORK =
      "compute|computation|computing|calculation|instruction|execute|event|step|operation|action"
          + "|work|task|processing|tick|something|idle|locally|internally";
  static final String LOCAL = "local|internal|" + WORKS + "|" + WORK;
  static final String ANY = SENDS + "|" + RECEIVES + "|" + LOCAL + "|" + DOES;

  /** These are verbs before another word, as in "gets m", and may else be names. */
  static final String INFLECTED =
      "sent|snd|transmits|broadcasts|multicasts|received|rcv|gets|got|" + DOES + "|" + WORKS;

  static final String EVERYONE = "all|everyone|everybody|others";

  private Verbs() {}

  /** Takes a process's name, where "process 1" stands for P1; else returns "". */
  static String process(Tokens line) {
    line.attempt(
        () -> line.take("process|node|site|host") && line.sees("!to|from|at|and|" + ANY + " WORD"));
    return Tokens.is(line.peek(-1), "process|node|site|host") && line.sees("NUMBER")
        ? "P" + line.next()
        : line.text("NAME");
  }
}
