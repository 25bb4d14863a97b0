package lamport.course.grade;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the names that Canvas, Moodle and Blackboard give to the files of a bulk download. */
final class UploadNames {
  /**
   * Whose a file is.
   *
   * @param attempt when it was handed in, in a form that sorts; empty if the site does not say
   */
  record Owner(String student, String attempt) {}

  /** NAME_ID_assignsubmission_PLUGIN, as a folder or before a file's name. */
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(?<name>.+?)_assign(?:submission|feedback)_[a-z]+(?:_.*)?");

  /** TITLE_USER_attempt_TIME, then _FILE, or .txt for the receipt. "attempt" is translated. */
  private static final Pattern BLACKBOARD =
      Pattern.compile(
          "(?s)(?<titleAndUser>.+?_.+?)_(?<word>[^_]+)_(?<time>\\d{4}(?:-\\d\\d){5})(?<rest>\\.txt|_.*)");

  /**
   * NAME[_LATE]_USER_ATTACHMENT_FILE, and its variants for text entries, anonymous grading and
   * quizzes. The regex group "file" captures the part that is unique to each file.
   */
  private static final List<Pattern> CANVAS =
      List.of(
          Pattern.compile("(?s)(?<name>[-\\w]+?)(?<id>\\d+)_question_(?<file>\\d+_\\d+)_.+"),
          Pattern.compile(
              "(?s)(?:LATE_)?(?<name>anon)_(?<id>\\p{Alnum}{5})_(?<file>\\d+(?=_)|text|link).+"),
          canvas("\\S+?"),
          canvas("\\S+?_\\d+")); // A group's name may end in a number.

  private UploadNames() {}

  /** The owners of those names that follow a site's scheme. */
  static Map<String, Owner> ownersOf(List<String> names) {
    Map<String, Owner> owners = blackboard(names);
    for (String name : names) {
      Matcher moodle = MOODLE.matcher(name);
      if (moodle.matches()) {
        owners.put(name, new Owner(part(moodle, "name"), ""));
      }
    }
    for (Pattern form : CANVAS) {
      owners.putAll(
          canvas(form, names.stream().filter(name -> !owners.containsKey(name)).toList()));
    }
    return owners;
  }

  private static Pattern canvas(String name) {
    String ids = "_(?<id>\\d+)_(?<file>\\d+(?=_)|(?:text|link)(?=\\.html$))";
    return Pattern.compile("(?s)(?<name>" + name + ")(?:_LATE|[-_]late)?" + ids + ".+");
  }

  /**
   * Matches names against one Canvas pattern. Canvas never gives two files the same numbers, so
   * names that share them, such as hw_1_2_ann and hw_1_2_bob, are not treated as one student's.
   */
  private static Map<String, Owner> canvas(Pattern form, List<String> names) {
    Map<String, Owner> owners = new HashMap<>();
    Map<List<String>, String> seen = new HashMap<>();
    Set<Owner> doubtful = new HashSet<>();
    for (String name : names) {
      Matcher match = form.matcher(name);
      if (match.matches()) {
        Owner owner = new Owner(part(match, "name") + "_" + part(match, "id"), "");
        owners.put(name, owner);
        // A zip may have been unpacked beside itself, into a folder of its name.
        String stem = name.replaceFirst("\\.\\w+$", "");
        List<String> numbers = List.of(owner.student, part(match, "file"));
        if (!seen.computeIfAbsent(numbers, key -> stem).equals(stem)) {
          doubtful.add(owner);
        }
      }
    }
    owners.values().removeAll(doubtful);
    // Names such as lab_1_4711_ann and lab_1_4712_bob are not from Canvas either: they all share
    // one "id", which is a small number or a year.
    Set<Owner> distinct = Set.copyOf(owners.values());
    return distinct.size() == 1
            && distinct.iterator().next().student.matches(".*_(\\d\\d?|20\\d\\d)")
        ? Map.of()
        : owners;
  }

  private static Map<String, Owner> blackboard(List<String> names) {
    List<Matcher> all = names.stream().map(BLACKBOARD::matcher).filter(Matcher::matches).toList();
    // Accept a translation of "attempt" if all names have the same word and there are receipts.
    boolean isTranslated =
        all.stream().map(match -> part(match, "word")).distinct().count() == 1
            && all.stream().anyMatch(match -> part(match, "rest").equals(".txt"));
    List<Matcher> files =
        all.stream()
            .filter(match -> isTranslated || part(match, "word").equals("attempt"))
            .toList();
    // Titles and user names may both contain underscores, so find the title as the common prefix.
    String title = files.isEmpty() ? "" : part(files.get(0), "titleAndUser");
    for (Matcher match : files) {
      while (!title.isEmpty()
          && !(title.endsWith("_") && part(match, "titleAndUser").startsWith(title))) {
        title = title.substring(0, title.length() - 1);
      }
    }
    Map<String, Owner> owners = new HashMap<>();
    for (Matcher match : files) {
      owners.put(
          match.group(),
          new Owner(part(match, "titleAndUser").substring(title.length()), part(match, "time")));
    }
    return owners;
  }

  private static String part(Matcher match, String group) {
    return String.valueOf(match.group(group));
  }
}
