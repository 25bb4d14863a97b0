package lamport.lab.analyze;

import static lamport.lab.analyze.LogText.group;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.lab.analyze.LogFormat.Fit;
import lamport.lab.analyze.NumberedLines.Skipped;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Cuts one log file into executions and events. */
record LogFile(NumberedLines source, LogText text, LogFormat format) {
  /** The events that this file has for one execution. */
  record Section(String title, ClockedEvents events) {}

  private record SectionBounds(String title, int start, int end) {}

  String name() {
    return source.fileOf(text.inSource(1));
  }

  /** Returns a section for each execution, or none if the file has nothing below its header. */
  List<Section> sections(Fit fit) {
    skip(1, format.headerLine);
    int skippedAbove = source.skipped.size();
    List<Section> sections = new ArrayList<>();
    for (SectionBounds part : parts(format.delimiter(fit))) {
      ClockedEvents events = eventsIn(part, format.pattern(fit));
      if (!events.isEmpty()) {
        sections.add(new Section(part.title(), events));
      }
    }
    if (sections.isEmpty() && source.skipped.size() > skippedAbove) {
      Skipped first = source.skipped.get(skippedAbove);
      throw source.error(
          first.line(),
          ("%s here, at %s, or anywhere below; give --regex a pattern whose groups host, clock and"
                  + " event fit these lines")
              .formatted(format.mismatch, NumberedLines.quote(first.text())));
    }
    return sections;
  }

  private List<SectionBounds> parts(@Nullable Pattern delimiter) {
    List<SectionBounds> parts = new ArrayList<>();
    int start = text.startOf(format.firstLine);
    String title = "";
    if (delimiter != null) {
      Matcher match = delimiter.matcher(text).region(start, text.length());
      while (text.find(match, text.lineAt(start))) {
        if (match.end() > match.start()) {
          parts.add(new SectionBounds(title, start, text.startOf(text.lineAt(match.start()))));
          title = delimiter.pattern().contains("(?<trace>") ? group(match, "trace") : "";
          start = text.startOf(text.lineAt(match.end() - 1) + 1);
        }
      }
    }
    parts.add(new SectionBounds(title, start, text.length()));
    parts.removeIf(part -> part.start() >= part.end());
    return parts;
  }

  private ClockedEvents eventsIn(SectionBounds part, @Nullable Pattern given) {
    ClockedEvents events = new ClockedEvents(source);
    int warnings = source.warnings.size();
    int untaken = text.lineAt(part.start());
    Pattern pattern =
        given != null
            ? given
            : UsualForms.patternOf(source, text, untaken, text.lineAt(part.end() - 1));
    Matcher match = pattern.matcher(text).region(part.start(), part.end());
    while (text.find(match, untaken)) {
      if (match.end() > match.start()) {
        skip(untaken, text.lineAt(match.start()));
        untaken = text.lineAt(match.end() - 1) + 1;
        int line = text.inSource(text.lineAt(Math.max(match.start(), match.start("clock"))));
        events.add(group(match, "host"), group(match, "clock"), group(match, "event"), line);
      }
    }
    skip(untaken, text.lineAt(part.end()));
    if (events.isEmpty()) {
      source.warnings.subList(warnings, source.warnings.size()).clear();
    }
    return events;
  }

  private void skip(int from, int until) {
    for (int line = from; line < until; line++) {
      if (!text.line(line).isBlank()) {
        source.skip(text.inSource(line), text.line(line));
      }
    }
  }
}
