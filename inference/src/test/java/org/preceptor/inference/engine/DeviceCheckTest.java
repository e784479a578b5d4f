package org.preceptor.inference.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.DeviceTrial;
import org.preceptor.inference.nn.OnAGpu;
import org.preceptor.inference.nn.Torch;

@OnAGpu
class DeviceCheckTest {
  @Test
  void everyNetworkAgreesWithTheCpuThoughThoseThatAreFrozenRunInSixteenBits() {
    List<DeviceTrial> trials = check(TrialNetwork.all(2, 1, 64));

    assertThat(trials)
        .hasSize(9)
        .allMatch(each -> each.difference() < 0.01 && each.perSecond() > 0);
    assertThat(trials.subList(0, 4)).allMatch(each -> each.difference() > 1e-5);
  }

  @Test
  void aDeviceThatComputesSomethingElseOrNoNumberDisagrees() {
    assertThat(check(List.of(giving(4.01f), giving(3), giving(Float.NaN))))
        .extracting(DeviceTrial::agrees)
        .containsExactly(true, false, false);
  }

  private static TrialNetwork giving(float onGpu) {
    return new TrialNetwork(
        "four",
        "sums",
        (weights, exact) ->
            new TrialNetwork.Built(() -> new float[] {Torch.isOnCpu() ? 4 : onGpu}, () -> 1));
  }

  private static List<DeviceTrial> check(List<TrialNetwork> networks) {
    return new DeviceCheck(networks, Duration.ZERO)
        .on(OnAGpu.Card.device(), (activity, fraction) -> {});
  }
}
