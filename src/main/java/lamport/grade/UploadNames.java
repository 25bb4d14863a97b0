package lamport.grade;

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
      Pattern.compile("(?s)(.+?)_assign(?:submission|feedback)_[a-z]+(?:_.*)?");

  /** TITLE_USER_attempt_TIME, then _FILE, or .txt for the receipt. "attempt" is translated. */
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?s)(.+?_.+?)_([^_]+)_(\\d{4}(?:-\\d\\d){5})(\\.txt|_.*)");

  /**
   * NAME[_LATE]_USER_ATTACHMENT_FILE, and its forms for text entries, anonymous grading and
   * quizzes. The groups are the name, the user's id and what is unique to the file.
   */
  private static final List<Pattern> CANVAS =
      List.of(
          Pattern.compile("(?s)([-\\w]+?)(\\d+)_question_(\\d+_\\d+)_.+"),
          Pattern.compile("(?s)(?:LATE_)?(anon)_(\\p{Alnum}{5})_(\\d+(?=_)|text|link).+"),
          canvas("\\S+?"),
          canvas("\\S+?_\\d+")); // A group's name may end in a number.

  private UploadNames() {}

  /** The owners of those names that follow a site's scheme. */
  static Map<String, Owner> ownersOf(List<String> names) {
    Map<String, Owner> owners = blackboard(names);
    for (String name : names) {
      Matcher moodle = MOODLE.matcher(name);
      if (moodle.matches()) {
        owners.put(name, new Owner(part(moodle, 1), ""));
      }
    }
    for (Pattern form : CANVAS) {
      owners.putAll(
          canvas(form, names.stream().filter(name -> !owners.containsKey(name)).toList()));
    }
    return owners;
  }

  private static Pattern canvas(String name) {
    return Pattern.compile(
        "(?s)(" + name + ")(?:_LATE|[-_]late)?_(\\d+)_(\\d+(?=_)|(?:text|link)(?=\\.html$)).+");
  }

  /**
   * Canvas gives no two files the same numbers. So names that do, such as hw_1_2_ann and
   * hw_1_2_bob, are not its own, and must not be taken for one student's.
   */
  private static Map<String, Owner> canvas(Pattern form, List<String> names) {
    Map<String, Owner> owners = new HashMap<>();
    Map<List<String>, String> seen = new HashMap<>();
    Set<Owner> doubtful = new HashSet<>();
    for (String name : names) {
      Matcher match = form.matcher(name);
      if (match.matches()) {
        Owner owner = new Owner(part(match, 1) + "_" + part(match, 2), "");
        owners.put(name, owner);
        // A zip may have been unpacked beside itself, into a folder of its name.
        String stem = name.replaceFirst("\\.\\w+$", "");
        if (!seen.computeIfAbsent(List.of(owner.student, part(match, 3)), key -> stem)
            .equals(stem)) {
          doubtful.add(owner);
        }
      }
    }
    owners.values().removeAll(doubtful);
    // Nor are lab_1_4711_ann and lab_1_4712_bob, where all have one "id" that is small or a year.
    Set<Owner> distinct = Set.copyOf(owners.values());
    return distinct.size() == 1
            && distinct.iterator().next().student.matches(".*_(\\d\\d?|20\\d\\d)")
        ? Map.of()
        : owners;
  }

  private static Map<String, Owner> blackboard(List<String> names) {
    List<Matcher> all = names.stream().map(BLACKBOARD::matcher).filter(Matcher::matches).toList();
    // In another language, the word is the same in all names, and there are receipts.
    boolean isTranslated =
        all.stream().map(match -> part(match, 2)).distinct().count() == 1
            && all.stream().anyMatch(match -> part(match, 4).equals(".txt"));
    List<Matcher> files =
        all.stream().filter(match -> isTranslated || part(match, 2).equals("attempt")).toList();
    // Titles and user names may both have underscores, but all files share the title.
    String title = files.isEmpty() ? "" : part(files.get(0), 1);
    for (Matcher match : files) {
      while (!title.isEmpty() && !(title.endsWith("_") && part(match, 1).startsWith(title))) {
        title = title.substring(0, title.length() - 1);
      }
    }
    Map<String, Owner> owners = new HashMap<>();
    for (Matcher match : files) {
      owners.put(
          match.group(), new Owner(part(match, 1).substring(title.length()), part(match, 3)));
    }
    return owners;
  }

  private static String part(Matcher match, int group) {
    return String.valueOf(match.group(group));
  }
}
