package org.preceptor.app.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class OrderMigrationTest {
  @Test
  void aQuickRunThatWasPausedUnderFormatOneGoesOnPoolingAndANewOneDoesNot() throws IOException {
    String order =
        """
        {"job": {"kind": "phases", "preset": "quick", "features": null, "overrides": {},
                 "training": [{"phases": []%s}], "validation": []}}
        """;

    JsonNode older = OrderMigration.apply(JobJson.MAPPER.readTree(order.formatted("")));
    JsonNode newer = JobJson.MAPPER.readTree(order.formatted(", \"units\": []"));

    assertThat(older.at("/job/training/0/units").isArray()).isTrue();
    assertThat(older.at("/job/overrides/frames.pooled").asText()).isEqualTo("true");
    assertThat(OrderMigration.apply(newer.deepCopy())).isEqualTo(newer);
  }
}
