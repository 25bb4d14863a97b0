package lamport.views.page;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import lamport.io.Text;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.jsoup.nodes.Element;

/**
 * What the page of an analyzed file knows beyond its figure.
 *
 * @param pairPrefix if the headline relates the compared pair, the words before that; it then
 *     follows the reader's choice
 * @param corrections by event, where the file and the rules differ
 */
public record Commentary(@Nullable String pairPrefix, Map<Integer, Correction> corrections) {
  /**
   * The right stamp, and the claims that are not right; each of those is empty if there is none.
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
