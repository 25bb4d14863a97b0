package lamport.lab.analyze;

import static lamport.lab.analyze.Syntax.END_OF_WORD;
import static lamport.lab.analyze.Syntax.NAME;
import static lamport.lab.analyze.Syntax.compile;

import java.util.regex.Pattern;

/**
 * The patterns for what an event does. Only the listed verbs are accepted: if an unknown verb were
 * read as a local event, a message could be lost without a warning.
 */
final class ActionSyntax {
  /** These words are never read as the name of an event. */
  static final String CORE_VERBS = "sends?|rece?i?e?ves?|recv|local|internal";

  private static final String SENDS = "sends?|sent|snd|transmits?|broadcasts?|multicasts?";
  private static final String RECEIVES = "rece?i?e?ve[sd]?|recv[sd]?|rcv|gets|got";
  private static final String WORKS =
      "computes|calculates|executes|works|ticks|prints|updates|modifies|thinks|waits|sleeps|idles";
  private static final String WORK =
      "compute|computation|computing|calculation|instruction|execute|event|step|operation|action"
          + "|work|task|processing|tick|something|idle|locally|internally";
  private static final String LOCAL = "local|internal|" + WORKS + "|" + WORK;
  private static final String DOES = "does|performs|has|executes|runs|takes";
  private static final String INFLECTED =
      "(?:sent|snd|transmits|broadcasts|multicasts|received|rcv|gets|got|%s|%s)"
          .formatted(WORKS, DOES);
  private static final String VERB =
      "(?:" + String.join("|", SENDS, RECEIVES, LOCAL, DOES) + ")" + END_OF_WORD;
  private static final String WORD = "[\\p{L}\\p{N}_']++";
  private static final String NO_PREPOSITION = "(?!(?:to|from|at|then) )";
  private static final String NO_CLOCK =
      "(?!(?:time|clock|stamp|timestamp|ts?|[lv]c)\\b ?[=:]? ?[\\d(\\[])";

  /** The name of a message. In "sends a to Q" it is "a", but in "sends a reply" it is "reply". */
  private static final String MESSAGE =
      ("(?:(?:an?|the) (?=\\p{L}{3})" + NO_CLOCK + ")?(?:(?:message|msg) )?")
          + (NO_PREPOSITION + "(?<message>" + WORD + ")");

  private static final String ARGUMENTS =
      "\\((?<bracketed>(?=\\p{L})" + WORD + ")(?:, ?(?<argument>" + NAME + "))?\\)";
  private static final String PEERS =
      "(?<peers>%s(?:(?:, ?|,? and )(?!then |%s)%s%s){0,200})"
          .formatted(NAME, VERB, NO_CLOCK, NAME);
  private static final String LABEL =
      ("(?!(?:" + CORE_VERBS + ")\\b|" + VERB + "(?! ?=|[.;]?$))")
          + ("(?!(?:time|clock|stamp|timestamp) \\d)" + NO_PREPOSITION + "(?<label>" + WORD + ")");

  static final Pattern COMMUNICATION =
      compile(
          ("(?:(?<sends>" + SENDS + "|s(?=\\())|" + RECEIVES + "|r(?=\\())" + END_OF_WORD)
              + ("(?: ?" + ARGUMENTS + "| " + MESSAGE + ")?")
              + ("(?: (?:to|from|→|←) (?:process )?"
                  + PEERS
                  + ")?"
                  + ClaimedStamp.AT_THE_END
                  + "?"));
  static final Pattern LOCAL_EVENT =
      compile(
          ("(?:(?:" + DOES + ") (?:(?:an?|some|one) )?)?(?<word>" + LOCAL + ")" + END_OF_WORD)
              + ("(?: (?!\\k<word>\\b)(?:" + WORK + ")" + END_OF_WORD + "){0,2}")
              + ("(?:(?<!ticks?) " + LABEL + ")?" + ClaimedStamp.AT_THE_END + "?"));

  /**
   * The name of an event in a list of actions. It must stand between commas, so that a stray word
   * of an action is not mistaken for it.
   */
  static final Pattern NAMED_EVENT =
      compile(
          ("(?<![^,;] )(?!" + VERB + ")(?<event>" + NAME + ")")
              + (ClaimedStamp.IN_A_LIST + "?(?=[,;]|\\.?$)"));

  /** An event's name with its action in brackets, as in "b (send m)". */
  static final Pattern NAMED_ACTION =
      compile(
          ("(?!" + VERB + ")(?<event>" + NAME + ") ?\\((?<action>" + VERB + "[^()]*)\\)")
              + (ClaimedStamp.IN_A_LIST + "?"));

  static final Pattern STATEMENT =
      compile(
          ("(?:\\d+[.)] ?)?(?:process (?!" + VERB + "))?")
              + ("(?<subject>" + NAME + ")(?<colon> ?: ?| )(?<actions>.+)"));

  /** An event's name before a statement, as in "b: P sends m". */
  static final Pattern NAMED_STATEMENT =
      compile(
          ("(?<event>" + NAME + ") ?[:=] ?(?!" + VERB + ")")
              + ("(?<statement>(?:process )?" + NAME + " " + VERB + ".*)"));

  /** The separator between two statements on one line, as in "P sends m; Q receives m". */
  static final Pattern NEXT_STATEMENT =
      compile("[,;.] (?=(?!then |and |" + VERB + ")" + NAME + " " + VERB + ")");

  private static final Pattern PLAINLY_A_VERB =
      compile("(?:" + CORE_VERBS + "|gets|broadcasts|computes|executes)\\b.*");
  private static final Pattern PHRASE =
      compile(
          "(?:^|, ?)(?:%s (?!%s)%s|[sr]\\(\\p{L})".formatted(INFLECTED, INFLECTED, WORD)
              + "|^(?-i:\\p{Lu})\\w*+ (?:%s|instruction|computation)".formatted(INFLECTED)
              + END_OF_WORD);
  private static final Pattern LOCAL_WORD = compile(LOCAL);

  private ActionSyntax() {}

  static boolean isLocalWord(String word) {
    return LOCAL_WORD.matcher(word).matches();
  }

  /** Whether the words describe an action. "gets m" does, though it could be two events' names. */
  static boolean isPhrase(String words) {
    return PHRASE.matcher(words).find();
  }

  /** Whether the words start with a verb that is unlikely to be the second word of a title. */
  static boolean startsWithVerb(String words) {
    return PLAINLY_A_VERB.matcher(words).matches();
  }
}
