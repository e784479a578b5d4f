package org.preceptor.app.jobs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;

/** Lets a run that was paused under format 1 go on, with the recipe that it began with. */
final class OrderMigration {
  private OrderMigration() {}

  static JsonNode apply(JsonNode order) {
    JsonNode job = order.path("job");
    List<ObjectNode> older =
        Stream.of("training", "validation")
            .flatMap(side -> job.path(side).valueStream())
            .filter(example -> example.has("phases") && !example.has("units"))
            .map(ObjectNode.class::cast)
            .toList();
    older.forEach(example -> example.putArray("units"));
    boolean pooled =
        !older.isEmpty()
            && job.path("kind").asText().equals(ModelTask.PHASES.id())
            && job.path("preset").asText().equals(Preset.QUICK.id())
            && !job.hasNonNull("features");
    if (pooled && job.path("overrides") instanceof ObjectNode settings) {
      settings.put(BaseWeights.POOLED, "true");
    }
    return order;
  }
}
