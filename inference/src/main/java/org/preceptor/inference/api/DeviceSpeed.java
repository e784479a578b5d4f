package org.preceptor.inference.api;

/** How fast a device is: the seconds that one of each part of a {@link Cost} takes there. */
public record DeviceSpeed(double call, double flop, double value) {
  public double seconds(Cost cost) {
    return cost.calls() * call + cost.flops() * flop + cost.values() * value;
  }
}
