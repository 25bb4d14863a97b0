package lamport.lab.analyze;

import java.util.Set;
import lamport.lab.syntax.Tokens;

/**
 * The verbs of sheets and logs. A sheet takes no others: if an unknown verb were read as a local
 * event, a message could be lost without a warning.
 */
final class Verbs {
  private static final String RECEIVE =
      "receive receives recieve recieves recive recives receve receves recv";
  private static final String WORKS =
      "computes calculates executes works ticks prints updates modifies thinks waits sleeps idles";

  static final Set<String> SENDS =
      Tokens.words(
          "send sends sent snd transmit transmits broadcast broadcasts multicast multicasts");
  static final Set<String> RECEIVES =
      Tokens.words(RECEIVE + " received recieved recived recvs recvd rcv rcvd gets got");
  static final Set<String> DOES = Tokens.words("does performs has executes runs takes");

  /** What may follow "local" or "does". */
  static final Set<String> WORK =
      Tokens.words(
          "compute computation computing calculation instruction execute event step operation action"
              + " work task processing tick something idle locally internally");

  static final Set<String> LOCAL =
      Tokens.words("local internal " + WORKS + " " + String.join(" ", WORK));

  /** These words are never the name of an event. */
  static final Set<String> RESERVED = Tokens.words("send sends local internal " + RECEIVE);

  /** These are verbs before another word, as in "gets m", and may else be names. */
  static final Set<String> INFLECTED =
      Tokens.words(
          "sent snd transmits broadcasts multicasts received rcv gets got does performs has runs takes "
              + WORKS);

  static final Set<String> EVERYONE = Tokens.words("all everyone everybody others");

  private Verbs() {}

  static boolean isVerb(String word) {
    return SENDS.contains(word)
        || RECEIVES.contains(word)
        || LOCAL.contains(word)
        || DOES.contains(word);
  }

  /** Takes a process's name, where "process 1" stands for P1; else returns "". */
  static String process(Tokens line) {
    String next = line.peek(1);
    boolean hasPrefix = Tokens.isNumber(next) || (Tokens.isName(next) && !isVerb(next));
    if (hasPrefix && line.take("process", "node", "site", "host") && Tokens.isNumber(next)) {
      return "P" + line.next();
    }
    return line.name();
  }
}
