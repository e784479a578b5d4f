package org.preceptor.inference.metrics;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import org.preceptor.inference.api.ModelJson;

/** What {@code make_text_scores.py} had the reference packages say of its pairs of texts. */
public record TextScoresFixture(Path folder, JsonNode expected) {
  public static TextScoresFixture load() {
    try {
      Path folder = Path.of(TextScoresFixture.class.getResource("/reference/text-scores").toURI());
      return new TextScoresFixture(folder, ModelJson.tree(folder.resolve("expected.json")));
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  public List<String> texts(String side) {
    return expected.get(side).valueStream().map(JsonNode::asText).toList();
  }

  public double[] scores(String measure) {
    return expected.get(measure).valueStream().mapToDouble(JsonNode::asDouble).toArray();
  }
}
