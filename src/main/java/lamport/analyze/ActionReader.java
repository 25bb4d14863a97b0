package lamport.analyze;

import static lamport.analyze.Syntax.END_OF_WORD;
import static lamport.analyze.Syntax.NAME;
import static lamport.analyze.Syntax.compile;
import static lamport.analyze.Syntax.group;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads events that are told by what they do, such as {@code P sends m to Q}. The verbs are a
 * closed list, since an unknown one that passed for a local event would lose a message in silence.
 */
final class ActionReader {
  /** Never the name of an event. */
  static final String CORE_VERBS = "sends?|rece?i?e?ves?|recv|local|internal";

  private static final String SENDS = "sends?|sent|snd|transmits?|broadcasts?|multicasts?";
  private static final String RECEIVES = "rece?i?e?ve[sd]?|recv[sd]?|rcv|gets|got";
  private static final String WORKS = "computes|calculates|executes|works|ticks|prints|writes";
  private static final String WORK =
      "compute|computation|computing|calculation|instruction|execute|event|step|operation|action"
          + "|work|task|processing|tick|locally|internally";
  private static final String LOCAL = "local|internal|" + WORKS + "|" + WORK;
  private static final String DOES = "does|performs|has|executes|runs|takes";
  private static final String VERB =
      "(?:" + SENDS + "|" + RECEIVES + "|" + LOCAL + "|" + DOES + ")" + END_OF_WORD;
  private static final String WORD = "[\\p{L}\\p{N}_']++";
  private static final String NO_PREPOSITION = "(?!(?:to|from|at|then) )";

  private static final Pattern COMMUNICATION =
      compile(
          ("(?:(?<sends>" + SENDS + ")|" + RECEIVES + "|[sr](?=\\())" + END_OF_WORD)
              + ("(?: ?\\((?<bracketed>(?=\\p{L})" + WORD + ")\\)")
              + ("| (?:(?:an?|the) (?=message|msg))?(?:(?:message|msg) )?" + NO_PREPOSITION)
              + ("(?<message>" + WORD + "))?")
              + ("(?: (?:to|from|→|←) (?:process )?(?<peers>" + NAME)
              + ("(?:(?:, ?|,? and )(?!" + VERB + "|(?:then|time|clock|stamp|ts?|[lv]c)\\b)")
              + (NAME + "){0,200}))?" + Claim.AT_THE_END + "?"));
  private static final Pattern LOCAL_EVENT =
      compile(
          ("(?:(?:" + DOES + ") (?:(?:an?|some|one) )?)?(?<word>" + LOCAL + ")" + END_OF_WORD)
              + ("(?: (?!\\k<word>\\b)(?:" + WORK + ")" + END_OF_WORD + "){0,2}")
              + ("(?: (?!(?:" + CORE_VERBS + ")\\b|" + VERB + "(?! ?=|[.;]?$))")
              + "(?!(?:time|clock|stamp|timestamp) \\d)"
              + (NO_PREPOSITION + "(?<label>" + WORD + "))?" + Claim.AT_THE_END + "?"));
  private static final Pattern NAMED_EVENT =
      compile(
          "(?<![^,;] )(?!"
              + VERB
              + ")(?<event>"
              + NAME
              + ")"
              + Claim.IN_A_LIST
              + "?(?=[,;]|\\.?$)");
  private static final Pattern STATEMENT =
      compile(
          ("(?:\\d+[.)] ?)?(?:process (?!" + VERB + "))?(?<subject>" + NAME + ")(?<colon> ?: ?| )")
              + "(?<actions>.+)");
  private static final Pattern NAMED_STATEMENT =
      compile(
          "(?<event>"
              + NAME
              + ") ?: ?(?!"
              + VERB
              + ")(?<statement>(?:process )?"
              + NAME
              + " "
              + VERB
              + ".*)");

  /** Words that no title has in second place, and no list of events at all. */
  private static final Pattern PLAINLY_A_VERB =
      compile("(?:" + CORE_VERBS + "|gets|broadcasts|computes|executes)\\b.*");

  private static final String INFLECTED =
      "(?:sent|snd|transmits|broadcasts|multicasts|received|rcv|gets|got|"
          + WORKS
          + "|"
          + DOES
          + ")";
  private static final Pattern PHRASE =
      compile(
          "(?:^|, ?)(?:"
              + INFLECTED
              + " "
              + WORD
              + "|[sr]\\(\\p{L})|^(?-i:\\p{Lu})"
              + "[\\p{L}\\p{N}]*+ (?:"
              + INFLECTED
              + "|instruction|computation)"
              + END_OF_WORD);
  private static final Pattern LOCAL_WORD = compile(LOCAL);
  private static final Pattern EVERYONE = compile("all|everyone|everybody|others");

  private final Source source;
  private final SheetText text;
  private final Sketch sketch;

  /** The numbers after "local", which are stamps only where other events have theirs so too. */
  private final List<Runnable> bareNumbers = new ArrayList<>();

  private boolean hasBareStamps;

  ActionReader(Source source, SheetText text, Sketch sketch) {
    this.source = source;
    this.text = text;
    this.sketch = sketch;
  }

  static boolean isLocalWord(String word) {
    return LOCAL_WORD.matcher(word).matches();
  }

  /** Whether words that could be a list of events, like "gets m", tell of an action instead. */
  static boolean isPhrase(String words) {
    return PHRASE.matcher(words).find();
  }

  static boolean startsWithVerb(String words) {
    return PLAINLY_A_VERB.matcher(words).matches();
  }

  /** Reads a statement that names its process, and says whether it is one. */
  boolean read(String statement, int line) {
    Matcher named = NAMED_STATEMENT.matcher(statement);
    if (named.matches() && !sketch.hasProcess(group(named, "event"))) {
      Matcher match = STATEMENT.matcher(group(named, "statement"));
      if (match.matches() && isSubject(match) && read(match, group(named, "event"), line)) {
        return true;
      }
    }
    Matcher match = STATEMENT.matcher(statement);
    return match.matches() && read(match, "", line);
  }

  /** Reads a line below {@code P:} that leaves its process out. */
  boolean readOf(String process, String actions, int line) {
    List<Matcher> items = Syntax.itemsOf(actions, COMMUNICATION, LOCAL_EVENT);
    items.forEach(item -> add(process, "", item, line));
    return !items.isEmpty();
  }

  void finish() {
    if (hasBareStamps) {
      bareNumbers.forEach(Runnable::run);
    } else if (!bareNumbers.isEmpty()) {
      source.doubts.add("a number after a local event was taken as its label; a stamp follows =");
    }
  }

  /** In "P: a sends m" a is no process. */
  private boolean isSubject(Matcher match) {
    String subject = group(match, "subject");
    return sketch.hasProcess(subject) || Character.isUpperCase(subject.charAt(0));
  }

  private boolean read(Matcher statement, String name, int line) {
    String subject = group(statement, "subject");
    String actions = group(statement, "actions");
    boolean isList = !group(statement, "colon").isEmpty();
    List<Matcher> items =
        isList
            ? Syntax.itemsOf(actions, COMMUNICATION, LOCAL_EVENT, NAMED_EVENT)
            : Syntax.itemsOf(actions, COMMUNICATION, LOCAL_EVENT);
    boolean isOneEvent = !name.isEmpty() || sketch.isEventOnly(subject);
    // "Q receives m and sends n" may be one event or two.
    if (items.stream().allMatch(item -> item.pattern().equals(NAMED_EVENT))
        || (items.size() > 1 && (isOneEvent || !isList || actions.contains(" and send")))
        || !(isList
            || startsWithVerb(actions)
            || sketch.hasEvents()
            || text.mayBeProcess(subject))) {
      return false;
    }
    items.forEach(item -> add(subject, name, item, line));
    return true;
  }

  private void add(String subject, String name, Matcher item, int line) {
    Sighting event;
    String claim = group(item, "claim");
    if (item.pattern().equals(NAMED_EVENT)) {
      event = sketch.add(subject, group(item, "event"), "", line);
    } else if (item.pattern().equals(COMMUNICATION)) {
      event = addCommunication(subject, name, item, line);
      hasBareStamps |= claim.matches("\\d.*");
    } else {
      event = eventOf(subject, name, "", line);
      String label = group(item, "label");
      if (label.matches("\\d{1,18}") && !claim.matches("=? ?\\d.*")) {
        bareNumbers.add(() -> sketch.claim(event, Claim.of(label, source, line)));
      }
    }
    sketch.claim(event, Claim.of(claim, source, line));
  }

  private Sighting addCommunication(String subject, String name, Matcher item, int line) {
    boolean sends = item.group().matches("(?i)s.*") || !group(item, "sends").isEmpty();
    String given = group(item, "bracketed") + group(item, "message");
    String message = given.isEmpty() ? "message" : given;
    Sighting event = eventOf(subject, name, (sends ? "sends " : "receives ") + message, line);
    String[] peers = group(item, "peers").split("(?i),? and |, ?", -1);
    for (int i = 0; i < peers.length; i++) {
      String peer = EVERYONE.matcher(peers[i]).matches() ? "" : peers[i];
      if (i > 0) {
        sketch.requireKnown(peer, line);
      }
      boolean joinsEvents = sketch.isEventOnly(peer) && sketch.isEventOnly(subject);
      if (joinsEvents) {
        sketch.connect(sends ? subject : peer, sends ? peer : subject, given, line);
      } else {
        sketch.communicate(sends, event, message, peer, line);
      }
    }
    return event;
  }

  /** A subject that is an event, as in "b sends m" below "P: a b", adds no event. */
  private Sighting eventOf(String subject, String name, String what, int line) {
    return name.isEmpty() && sketch.isEventOnly(subject)
        ? sketch.find(subject, line)
        : sketch.add(subject, name, what, line);
  }
}
