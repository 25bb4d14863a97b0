package lamport.lab.analyze;

import static lamport.lab.analyze.Syntax.END_OF_WORD;
import static lamport.lab.analyze.Syntax.NAME;
import static lamport.lab.analyze.Syntax.compile;

import java.util.regex.Pattern;

/**
 * The words for what an event does. The verbs are a closed list, since an unknown one that passed
 * for a local event would lose a message in silence.
 */
final class ActionSyntax {
  /** Never the name of an event. */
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

  /** In "sends a to Q" a is the message, and in "sends a reply" an article. */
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

  /** An event among actions, set off by commas so that it is no stray word of one. */
  static final Pattern NAMED_EVENT =
      compile(
          ("(?<![^,;] )(?!" + VERB + ")(?<event>" + NAME + ")")
              + (ClaimedStamp.IN_A_LIST + "?(?=[,;]|\\.?$)"));

  /** As in "b (send m)". */
  static final Pattern NAMED_ACTION =
      compile(
          ("(?!" + VERB + ")(?<event>" + NAME + ") ?\\((?<action>" + VERB + "[^()]*)\\)")
              + (ClaimedStamp.IN_A_LIST + "?"));

  static final Pattern STATEMENT =
      compile(
          ("(?:\\d+[.)] ?)?(?:process (?!" + VERB + "))?")
              + ("(?<subject>" + NAME + ")(?<colon> ?: ?| )(?<actions>.+)"));

  /** As in "b: P sends m". */
  static final Pattern NAMED_STATEMENT =
      compile(
          ("(?<event>" + NAME + ") ?[:=] ?(?!" + VERB + ")")
              + ("(?<statement>(?:process )?" + NAME + " " + VERB + ".*)"));

  /** Parts "P sends m; Q receives m". */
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

  /** Whether words that could be a list of events, like "gets m", tell of an action instead. */
  static boolean isPhrase(String words) {
    return PHRASE.matcher(words).find();
  }

  /** With one that no title has in second place. */
  static boolean startsWithVerb(String words) {
    return PLAINLY_A_VERB.matcher(words).matches();
  }
}
