package org.preceptor.app.jobs;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ClusterTest {
  @Test
  void optionsThatWouldLoseTheJobOrBeTakenForAScriptAreRefused() {
    assertThatThrownBy(() -> new Cluster(8, List.of("--job-name=mine")))
        .hasMessageContaining("cannot follow");
    assertThatThrownBy(() -> new Cluster(8, List.of("-p", "gpu")))
        .hasMessageContaining("long form");
    assertThatThrownBy(() -> new Cluster(0, List.of())).hasMessageContaining("from 1 to 1000");
  }
}
