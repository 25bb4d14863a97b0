package lamport.lab.analyze;

import lamport.lab.syntax.Tokens;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a printed line can say of the critical section. */
enum SectionPhrase {
  REQUEST,
  ENTRY,
  EXIT;

  private static final String LINK =
      "the|into|to|in|from|of|its|with|access|entry|enter|shared|using|executing|accessing*";
  private static final String SECTION = "critical|cs|lock|resource|mutex|section";
  private static final String STATE_IS = "state|status =|:|is|now|changed|to|→* ";
  private static final String ENTERS = "enter|enters|entered|entering|acquire|acquires|acquired ";
  private static final String LEAVES =
      "leave|leaves|left|leaving|exit|exits|exited|exiting|release|releases|released|releasing|out|finished|finishes|done|stops|stopped ";

  /** Takes such a phrase, or returns null and takes nothing. */
  static @Nullable SectionPhrase read(Tokens line, boolean mayRequest) {
    if (line.take(ENTERS + LINK + " END|]|(|,|.|" + SECTION)
        || line.take("in|inside the|its? critical|cs")
        || line.take(
            "starts|started|begins? executing|executes|using|accessing the|its|shared* critical|cs|resource")
        || line.take(STATE_IS + "held")) {
      return ENTRY;
    } else if (line.take(LEAVES + LINK + " " + SECTION)
        || line.take("leaves|exits|releases|released END|(|,|.")
        || line.take("[ exit ]")
        || line.take(STATE_IS + "released")) {
      return EXIT;
    }
    return mayRequest
            && line.take("requests|requesting|requested|wants " + LINK + " END|(|,|.|" + SECTION)
        ? REQUEST
        : null;
  }

  /** Whether the next words put it off, or make it about another lock, as "in 3 seconds" does. */
  static boolean isQualified(Tokens line) {
    return line.sees("section? in|after NUMBER") || line.sees("section? soon|on|of");
  }
}
