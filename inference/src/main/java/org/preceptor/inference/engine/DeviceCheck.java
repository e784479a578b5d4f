package org.preceptor.inference.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceTrial;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Torch;

/** Holds a device to the CPU's results, and times it. */
final class DeviceCheck {
  private static final DeviceChoice CPU = DeviceChoice.parse("cpu");

  private final List<TrialNetwork> networks;
  private final Duration timeForEach;

  DeviceCheck(List<TrialNetwork> networks, Duration timeForEach) {
    this.networks = networks;
    this.timeForEach = timeForEach;
  }

  /** Leaves {@code device} in use. */
  List<DeviceTrial> on(DeviceChoice device, Monitor monitor) {
    List<DeviceTrial> trials = new ArrayList<>();
    for (TrialNetwork network : networks) {
      monitor.progress("Trying: " + network.name(), (double) trials.size() / networks.size());
      Torch.start(CPU, Torch.threads());
      float[] expected = exactResult(network);
      Torch.start(device, Torch.threads());
      trials.add(trial(network, expected));
    }
    return trials;
  }

  private static float[] exactResult(TrialNetwork network) {
    try (Scope scope = Scope.open();
        Parameters weights = Parameters.from(TrialNetwork::noise)) {
      return network.builder().build(weights, true).result().get();
    }
  }

  private DeviceTrial trial(TrialNetwork network, float[] expected) {
    try (Scope scope = Scope.open();
        Parameters weights = Parameters.from(TrialNetwork::noise)) {
      TrialNetwork.Built built = network.builder().build(weights, false);
      // This also warms the device up.
      double difference = difference(built.result().get(), expected);
      long began = System.nanoTime();
      long done = 0;
      do {
        try (Scope round = Scope.open()) {
          done += built.round().getAsInt();
        }
      } while (System.nanoTime() - began < timeForEach.toNanos());
      double seconds = (System.nanoTime() - began) / 1e9;
      return new DeviceTrial(network.name(), difference, done / seconds, network.unit());
    }
  }

  private static double difference(float[] found, float[] expected) {
    double apart = 0;
    double whole = 0;
    for (int at = 0; at < expected.length; at++) {
      apart += Math.pow(found[at] - expected[at], 2);
      whole += Math.pow(expected[at], 2);
    }
    return Math.sqrt(apart / whole);
  }
}
