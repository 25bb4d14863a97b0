package lamport.views.page;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import lamport.io.Text;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.jsoup.nodes.Element;

/**
 * What the page of an analyzed file shows in addition to its figure.
 *
 * @param pairPrefix if the headline says how two events are related, the words that come before
 *     that. The page then rewrites the headline when the reader picks another pair.
 * @param corrections by event, for each event whose stamp or vector in the file is not what the
 *     rules give
 */
public record Commentary(@Nullable String pairPrefix, Map<Integer, Correction> corrections) {
  /**
   * An event's right stamp, and the file's wrong stamp and vector. Each of the last two is empty
   * unless it is wrong.
   */
  public record Correction(String stamp, String claimedStamp, String claimedVector) {}

  void addTo(Element section) {
    if (pairPrefix != null) {
      section.expectFirst(".cause").attr("data-pair-prefix", Text.plain(pairPrefix));
    }
    ObjectNode all = JsonNodeFactory.instance.objectNode();
    corrections.forEach(
        (event, correction) ->
            all.putObject(event.toString())
                .put("stamp", correction.stamp())
                .put("claimedStamp", correction.claimedStamp())
                .put("claimedVector", correction.claimedVector()));
    section.attr("data-corrections", all.toString());
  }
}
