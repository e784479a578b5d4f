package org.preceptor.app.ui.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.ui.desk.OnABench;

class PlaceViewModelTest extends OnABench {
  private final List<Compute> settled = new ArrayList<>();

  @Test
  void aClusterIsOfferedOnlyWhereThereIsSlurmAndIsNeverTheDefault() {
    assertThat(place(false).offered().getValue()).isFalse();
    PlaceViewModel place = place(true);

    settle(place);

    assertThat(place.offered().getValue()).isTrue();
    assertThat(settled.get(0).cluster()).isEmpty();
  }

  @Test
  void theOptionsGoWithTheRunAndAreKeptForTheNext() {
    PlaceViewModel place = place(true);
    place.onCluster.set(true);
    place.options.set(" --partition=gpu  --time=60");

    settle(place);

    assertThat(settled.get(0).cluster().orElseThrow().options())
        .containsExactly("--partition=gpu", "--time=60");
    assertThat(place(true).options.get()).isEqualTo("--partition=gpu --time=60");
  }

  private PlaceViewModel place(boolean hasSlurm) {
    PlaceViewModel place = new PlaceViewModel(bench.desk.services(), () -> hasSlurm);
    bench.settle();
    return place;
  }

  private void settle(PlaceViewModel place) {
    place.settle(settled::add);
    bench.settle();
  }
}
