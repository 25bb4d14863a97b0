package lamport.lab.analyze;

import static lamport.lab.analyze.PrintedNames.RECEIVES;
import static lamport.lab.analyze.PrintedNames.SENDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import lamport.lab.analyze.PrintedClock.ClockOwner;
import lamport.lab.syntax.Tokens;

/**
 * What one line of a program's output says. Unlike a line of a sheet it may hold any other text, so
 * it is scanned for the phrases that matter: a process, clocks, sends, receipts, entries and exits.
 */
final class PrintedLine {
  private static final Pattern END_OF_PREFIX = Pattern.compile("^[\\h\\])>:|-]+");

  private static final Pattern LOCK_WORD = Pattern.compile("(?i) ?\\b(?:cs|lock|access)\\b ?");
  private static final Pattern CAPITALS = Pattern.compile("[\\p{Lu} ]+");
  private static final Pattern WORD_IN_CAPITALS = Pattern.compile("\\p{Lu}{2,}");
  private static final Pattern NUMBERED_NAME = Pattern.compile("\\p{L}+\\d+");

  /** A send or a receipt. Its message is "" and it has no peers if the line does not name them. */
  static final class Transfer {
    final boolean sends;
    final List<String> peers = new ArrayList<>();
    String message;
    boolean isBroadcast;

    Transfer(boolean sends, String message) {
      this.sends = sends;
      this.message = message;
    }
  }

  /** How likely it is that a name before the verb is the line's process, from least to most. */
  enum Likelihood {
    NONE,
    WORD,
    BRACKETED,
    NUMBERED
  }

  private static final String LEVEL =
      "trace|debug|fine|info|notice|warn|warning|error|severe|main|root|log|am|pm|utc";
  private static final String REPLIES = "replies|replied|replying";
  private static final String FILLER =
      "a|an|the|its|my|message|msg|messages|type|kind|of|deferred|delayed|queued|new|event|action|and|back|at|with|for|is|on";
  private static final Pattern INNER_CAPITAL =
      Pattern.compile("(?<=\\p{Ll})(?=Clock|Time|Stamp|T[Ss]\\b|Id\\b)");
  private static final Pattern QUOTE = Pattern.compile("(?<!\\p{L})'|'(?!\\p{L})");
  private static final String NOT_YET =
      "to|not|cannot|can't|will|may|can|before|until|defer|defers|deferring|delaying|delays|no|never|if";

  private static final String NOT_AN_ENTRY =
      "not|cannot|can't|will|before|until|wait|waits|waiting|want|wants|trying|idle|queue|outside";
  private static final String AUXILIARY = "i|am|is|has|have|now|finally|successfully|just";
  private static final String UNREAD_WORD =
      "!" + String.join("|", FILLER, AUXILIARY, Verbs.EVERYONE) + " NAME";

  final int number;
  final List<String> names = new ArrayList<>();
  final List<Transfer> transfers = new ArrayList<>();
  final List<PrintedClock> clocks = new ArrayList<>();
  String process = "";
  Likelihood likelihood = Likelihood.NONE;
  String text = "";
  boolean requests;
  boolean enters;
  boolean leaves;
  boolean sendsRelease;

  /** Whether it speaks of the critical section, even in words that are not understood. */
  boolean mentionsTheSection;

  /** Whether it says something that is not understood, and that does not rule out an entry. */
  boolean mayEnter;

  /** Whether a word for a clock is followed by a number that was not understood. */
  boolean hasUnreadClock;

  boolean isLocalEvent;

  /** Whether it says that the clock was updated. */
  boolean isUpdate;

  /** Whether it has a time of day, a level, a named clock or a bracket in front, as logs have. */
  boolean isLogLike;

  /** Whether it says "from" somebody, though with no verb that is known. */
  boolean hasStraySender;

  /** Vectors that no word calls a clock. They count only if the line has no other clock. */
  final List<PrintedClock> bareVectors = new ArrayList<>();

  private final Map<String, List<String>> earlyPeers = new HashMap<>();
  private boolean isPastSubject;

  /** Whether the clause has had no word yet but its process. "until I leave" is no exit. */
  private boolean isClauseOpen = true;

  private PrintedLine(int number) {
    this.number = number;
  }

  static PrintedLine of(String written, int number) {
    PrintedLine line = new PrintedLine(number);
    line.scan(written);
    return line;
  }

  private void scan(String written) {
    // Names such as local_clock, msgTimestamp and ENTER_CS are read as their words.
    String spaced = INNER_CAPITAL.matcher(written.replace('_', ' ')).replaceAll(" ");
    Tokens line = new Tokens(QUOTE.matcher(spaced).replaceAll(" "), number);
    int textStart = 0;
    isLogLike = line.sees("[|(|<|{");
    isUpdate = line.has("update|updated|updates|updating|new|now");
    mentionsTheSection = line.has("critical|cs|lock|mutex|resource");
    mayEnter = !line.has(NOT_AN_ENTRY);
    boolean hasUnreadWords = false;
    while (!line.sees("END")) {
      Likelihood before = likelihood;
      if (!(prefix(line)
          || verb(line)
          || clock(line)
          || section(line)
          || peers(line)
          || word(line))) {
        isClauseOpen &= !line.sees("!" + AUXILIARY + " NAME");
        hasUnreadClock |= line.sees("NUMBER") && followsClockWord(line);
        hasUnreadWords = hasUnreadWords || line.sees(UNREAD_WORD);
        line.next();
      }
      isClauseOpen |= Tokens.is(line.peek(-1), ",|;|:|.|!|-|--|]|)|>|}|=|→|and|so|then");
      textStart = likelihood == before ? textStart : line.offset();
    }
    boolean keepsPlaces = spaced.length() == written.length() && textStart < written.length();
    text =
        END_OF_PREFIX
            .matcher(keepsPlaces ? written.substring(textStart) : written)
            .replaceFirst("")
            .strip();
    mayEnter &= hasUnreadWords || (transfers.isEmpty() && (mentionsTheSection || !isLocalEvent));
    for (Transfer transfer : transfers) {
      List<String> early = earlyPeers.getOrDefault(transfer.sends ? "to" : "from", List.of());
      transfer.peers.addAll(transfer.peers.isEmpty() ? early : List.of());
      String kind = LOCK_WORD.matcher(transfer.message).replaceAll("");
      requests |= transfer.sends && Tokens.is(kind, "request|req|requests");
      sendsRelease |= transfer.sends && Tokens.is(kind, "release|rel");
    }
  }

  private static boolean followsClockWord(Tokens line) {
    return line.keys().subList(0, line.position()).stream()
        .anyMatch(key -> Tokens.is(key, "clock|lamport|vector|vc|lc"));
  }

  boolean receives() {
    return transfers.stream().anyMatch(transfer -> !transfer.sends);
  }

  boolean isAboutGrants() {
    return requests || enters || leaves || sendsRelease;
  }

  /** A time of day, a level, a thread, or a state such as [wants], none of which says anything. */
  private boolean prefix(Tokens line) {
    boolean isTime = line.take("WORD : NUMBER : WORD") || (!isPastSubject && line.take(LEVEL));
    isLogLike |= isTime;
    return isTime
        || line.take("NAME . go|java|py|c|cpp|js|rs : NUMBER")
        || line.take("thread|pool|goroutine -|#|=|:? NUMBER")
        || (likelihood.compareTo(Likelihood.WORD) > 0
            && line.take("[ !enter|exit|" + Verbs.ANY + " NAME ]"));
  }

  private boolean verb(Tokens line) {
    boolean isArrow = transfers.isEmpty() && !names.isEmpty() && line.sees("→|← WORD");
    boolean isReply =
        line.sees(REPLIES + " to")
            && transfers.stream().noneMatch(one -> one.sends)
            && !Tokens.is(line.peek(-1), "all|for");
    boolean sends = line.sees(SENDS + "|→") || isReply;
    if (!isArrow && !isReply && !line.sees(SENDS + "|" + RECEIVES)) {
      return false;
    } else if (!transfers.isEmpty() && line.sees("sent|received|recv " + PrintedClock.KEY)) {
      return false; // In "received timestamp 3" it only says whose stamp that is.
    }
    isPastSubject = true;
    // "received all replies" sums up earlier lines, and "will send" looks ahead.
    boolean isSummary =
        line.sees("NAME all|enough")
            || line.sees("NAME :|= NUMBER END|,")
            || (!sends && line.sees("NAME NUMBER /|of|replies|acks|votes"));
    boolean happens = !Tokens.is(line.peek(-1), NOT_YET) && !isSummary;
    // In "REQ -> P0" and "REQUEST message sent" the message stands before the verb.
    String named =
        names.stream()
            .skip(Math.max(likelihood == Likelihood.WORD ? 0 : 1, names.size() - (isArrow ? 1 : 2)))
            .filter(
                name ->
                    transfers.isEmpty()
                        && name.matches((isArrow && names.size() > 1) ? "\\p{L}+" : "\\p{Lu}{3,}"))
            .findFirst()
            .orElse("");
    boolean isBroadcast = line.peek().contains("cast");
    line.next();
    isClauseOpen = false;
    Transfer last = transfers.isEmpty() ? null : transfers.get(transfers.size() - 1);
    // "[SEND] sent m to P1" is one send.
    boolean isRepeated =
        last != null && last.sends == sends && last.message.isEmpty() && last.peers.isEmpty();
    if (happens && !isRepeated) {
      transfers.add(new Transfer(sends, isReply ? "reply" : named));
      transfers.get(transfers.size() - 1).isBroadcast = isBroadcast;
    } else if (!happens) {
      line.repeat(() -> line.take("!" + PrintedClock.KEY + " WORD|/") && !line.sees("critical|cs"));
    }
    if (happens
        && likelihood != Likelihood.NUMBERED
        && line.sees("at|by NUMBER from|to")
        && line.take("at|by")) {
      process = PrintedNames.name(line);
      likelihood = Likelihood.NUMBERED;
    } else if (happens && isArrow) {
      PrintedNames.readPeers(line, transfers.get(0).peers);
    }
    return true;
  }

  private boolean clock(Tokens line) {
    // In "received message ts=3" the word message names what was received, and not whose stamp.
    boolean isMessage =
        !transfers.isEmpty()
            && Tokens.is(line.peek(-1), "a|" + SENDS + "|" + RECEIVES)
            && line.sees("message|msg|req");
    int known = clocks.size();
    PrintedClock clock = isMessage ? null : PrintedClock.named(line);
    if (clock != null) {
      isLogLike = true;
      // The rest of "clock before: 1, after: 2".
      line.attempt(
          () -> {
            PrintedClock later =
                line.take(",|;? after|now|new =|:|is?") ? PrintedClock.value(line) : null;
            return later != null && clocks.add(later.of(ClockOwner.PROCESS));
          });
      return clocks.size() > known
          || clocks.add(
              clock.owner() == ClockOwner.UNSAID && transfers.isEmpty()
                  ? clock.of(ClockOwner.PROCESS)
                  : clock);
    }
    // "queue: [1, 2]" is some other list.
    boolean isOfAName =
        Tokens.is(line.peek(-1), "=|:")
            && Tokens.is(line.peek(-2), "NAME")
            && names.stream().noneMatch(line.peek(-2)::equalsIgnoreCase);
    PrintedClock vector =
        line.sees("[|< NUMBER ,? NUMBER") || (line.position() > 0 && line.sees("{"))
            ? PrintedClock.value(line)
            : null;
    if (vector != null && !isOfAName) {
      bareVectors.add(transfers.isEmpty() ? vector.of(ClockOwner.PROCESS) : vector);
    }
    return vector != null;
  }

  private boolean section(Tokens line) {
    SectionPhrase phrase = SectionPhrase.read(line, /* mayRequest= */ transfers.isEmpty());
    boolean happens = isClauseOpen && !SectionPhrase.isQualified(line);
    mentionsTheSection |= phrase == SectionPhrase.ENTRY || phrase == SectionPhrase.EXIT;
    enters |= happens && phrase == SectionPhrase.ENTRY;
    leaves |= happens && phrase == SectionPhrase.EXIT;
    requests |= happens && phrase == SectionPhrase.REQUEST;
    mayEnter &= phrase == null;
    isClauseOpen &= phrase != SectionPhrase.REQUEST;
    boolean isLocal = phrase == null && line.take("local|internal !" + PrintedClock.KEY);
    isLocalEvent |= isLocal;
    isPastSubject |= phrase != null || isLocal;
    return phrase != null || isLocal;
  }

  private boolean peers(Tokens line) {
    String preposition =
        line.sees("to|→|dest|destination|target|receiver|recipient") ? "to" : "from";
    if (!line.take("to|from =|:?")
        && !line.take("sender|src|dest|destination|target|receiver|recipient id? =|:")
        && !(Tokens.is(line.peek(-1), "NAME") && !transfers.isEmpty() && line.take("→|←"))) {
      return false;
    }
    isPastSubject |= likelihood != Likelihood.NONE;
    isClauseOpen = false;
    Transfer last = transfers.isEmpty() ? null : transfers.get(transfers.size() - 1);
    List<String> peers = new ArrayList<>();
    if (!line.sees(Verbs.EVERYONE + "|enter|the|access|" + SENDS + "|" + RECEIVES)) {
      PrintedNames.readPeers(line, peers);
    }
    if (last != null && line.sees(Verbs.EVERYONE)) {
      last.isBroadcast = true;
    } else if (last == null) {
      earlyPeers.put(preposition, peers);
      hasStraySender |= preposition.equals("from") && !peers.isEmpty();
    } else if (last.sends == preposition.equals("to") && last.peers.isEmpty()) {
      last.peers.addAll(peers);
    }
    return true;
  }

  /** After a verb, the first word names the message. Before it, a word may name the process. */
  private boolean word(Tokens line) {
    Transfer last = transfers.isEmpty() ? null : transfers.get(transfers.size() - 1);
    boolean isNumbered = line.sees(PrintedNames.NUMBERED);
    if (last != null
        && last.message.isEmpty()
        && !isNumbered
        && line.sees("!" + FILLER + "|" + Verbs.EVERYONE + " WORD")) {
      last.message = line.next();
      while (CAPITALS.matcher(last.message).matches()
          && line.attempt(
              () ->
                  line.sees("!to|from|" + PrintedClock.KEY)
                      && WORD_IN_CAPITALS.matcher(line.next()).matches())) {
        last.message += " " + line.peek(-1).toUpperCase(Locale.ROOT);
      }
      // REQUEST(3) and REQUEST(3, 1) carry the stamp 3.
      if (line.isJoined() && line.sees("( NUMBER ,|)") && line.take("(")) {
        clocks.add(
            new PrintedClock(ClockOwner.MESSAGE, true, false, List.of(line.number()), List.of()));
      }
      return true;
    }
    boolean isBracketed = Tokens.is(line.peek(-1), "[|(|<") && line.sees("WORD ]|)|>");
    if ((isPastSubject && !(isNumbered && names.isEmpty()))
        || !(isBracketed || line.sees("NAME"))) {
      return false;
    }
    if (line.take(AUXILIARY)) {
      return true;
    }
    String name = PrintedNames.name(line);
    isClauseOpen &=
        names.isEmpty()
            || name.equalsIgnoreCase(process)
            || (likelihood == Likelihood.WORD && !Tokens.is(line.peek(-2), "NAME"))
            || name.replaceAll("\\D", "").equals(process.replaceFirst("^\\D*(?=\\d)", ""));
    Likelihood own =
        (NUMBERED_NAME.matcher(name).matches() && !Tokens.is(line.peek(-1), "NUMBER")) || isNumbered
            ? Likelihood.NUMBERED
            : isBracketed ? Likelihood.BRACKETED : Likelihood.WORD;
    if (own.compareTo(likelihood) > 0 || (own == Likelihood.WORD && likelihood == own)) {
      process = name;
      likelihood = own;
    }
    return names.add(name);
  }
}
