package lamport.views.page;

import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.page.Grid.RowOrder;

/**
 * How a diagram's width is divided. Labels stand beside their events if all processes then fit in a
 * window. Otherwise the lanes move closer together, and the labels form a column to their right.
 *
 * @param first the x coordinate of the first process's line
 * @param spacing from one line to the next
 * @param width of the whole diagram
 */
record Lanes(double first, double spacing, double width, LabelPlacement labels) {
  /** Where the labels of events go. */
  enum LabelPlacement {
    BESIDE(Grid.LONGEST_LABEL),
    IN_COLUMN(60),
    /** No labels are drawn: several events share a row, so one column cannot hold their labels. */
    LEFT_OUT(Grid.LONGEST_LABEL);

    final int longest;

    LabelPlacement(int longest) {
      this.longest = longest;
    }
  }

  // What a laptop and a phone show without scrolling, with the diagram shrunk as viewer.css allows.
  private static final double WINDOW_WIDTH = 1000;
  private static final double PHONE_WIDTH = 520;

  private static final double ROOM_AROUND_LABEL = 46;
  private static final double CLOSEST = 40;
  private static final double WIDEST_WITHOUT_LABELS = 110;
  private static final double SHARE_FOR_LINES = 0.44;

  static Lanes of(Figure figure, RowOrder kind) {
    boolean isCompact = kind == RowOrder.COMPACT;
    double airy = isCompact ? 110 : Math.min(290, Math.max(130, 660.0 / figure.processes()));
    double room = isCompact ? PHONE_WIDTH : WINDOW_WIDTH;
    Lanes roomy = withLabelsBeside(figure, airy);
    if (roomy.width <= room || !canCloseUp(figure)) {
      return roomy;
    }
    int gaps = Math.max(1, figure.processes() - 1);
    Lanes tight = withLabelsBeside(figure, Math.floor(roomy.spacing - (roomy.width - room) / gaps));
    if (tight.width <= room) {
      return tight;
    }
    Lanes closed =
        kind == RowOrder.BY_STAMP
            ? closedUp(figure, room - 2 * Grid.GUTTER, LabelPlacement.LEFT_OUT)
            : closedUp(figure, SHARE_FOR_LINES * room, LabelPlacement.IN_COLUMN);
    return closed.spacing < tight.spacing ? closed : tight;
  }

  /** Where the last lane ends. */
  double end(int processes) {
    return first + (processes - 0.5) * spacing;
  }

  /** Whether the lines need no room for captions between them, and each event has its own row. */
  private static boolean canCloseUp(Figure figure) {
    return figure.messages().stream().allMatch(drawn -> drawn.caption().isEmpty())
        && figure.notes.stream().map(note -> note.step).distinct().count()
            == figure.execution.size();
  }

  private static Lanes closedUp(Figure figure, double room, LabelPlacement labels) {
    double spacing =
        Math.max(CLOSEST, Math.min(WIDEST_WITHOUT_LABELS, Math.floor(room / figure.processes())));
    double column = 0;
    for (int event = 0; event < figure.execution.size(); event++) {
      spacing = Math.max(spacing, Math.ceil(Grid.nodeWidth(figure, event)) + 10);
      if (labels == LabelPlacement.IN_COLUMN) {
        column = Math.max(column, Math.ceil(Svg.widthOf(label(figure, event, labels))) + 2);
      }
    }
    double width = 2 * Grid.GUTTER + figure.processes() * spacing + column;
    return new Lanes(Grid.GUTTER + spacing / 2, spacing, width, labels);
  }

  private static Lanes withLabelsBeside(Figure figure, double leastSpacing) {
    double widest = leastSpacing;
    for (int p = 0; p < figure.processes(); p++) {
      widest = Math.max(widest, margin(figure, p) + ROOM_AROUND_LABEL / 2);
      widest = Math.max(widest, Heading.widthOfName(figure, p) + ROOM_AROUND_LABEL);
    }
    for (DrawnMessage drawn : figure.messages()) {
      widest = Math.max(widest, Svg.widthOf(drawn.caption()) + ROOM_AROUND_LABEL);
    }
    double spacing = Math.ceil(widest);
    int last = figure.processes() - 1;
    double first = Grid.GUTTER + margin(figure, 0);
    double width = first + last * spacing + margin(figure, last) + Grid.GUTTER;
    return new Lanes(first, spacing, width, LabelPlacement.BESIDE);
  }

  /** The room that a process needs on one side of its line. */
  private static double margin(Figure figure, int process) {
    double widest = Math.max(24, Heading.widthOfName(figure, process) / 2);
    for (ExecutionEvent event : figure.eventsOf(process)) {
      double label = Svg.widthOf(label(figure, event.id(), LabelPlacement.BESIDE));
      widest = Math.max(widest, Grid.nodeWidth(figure, event.id()) / 2 + label + 20);
    }
    for (DrawnMessage drawn : figure.messages()) {
      if (drawn.from() == process && drawn.message().to() == process) {
        widest = Math.max(widest, Svg.widthOf(drawn.caption()) + 30);
      }
    }
    return Math.ceil(widest);
  }

  static String label(Figure figure, int event, LabelPlacement labels) {
    return Svg.shorten(figure.note(event).label, labels.longest);
  }
}
