package org.preceptor.inference.path;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The frames from {@code start} up to {@code end}, all with one label. */
public record Run(int phase, int start, int end) {
  /** Joins equal neighbours. */
  public static List<Run> of(int[] labels) {
    List<Run> runs = new ArrayList<>();
    int start = 0;
    for (int frame = 1; frame <= labels.length; frame++) {
      if (frame == labels.length || labels[frame] != labels[start]) {
        runs.add(new Run(labels[start], start, frame));
        start = frame;
      }
    }
    return runs;
  }

  /** For each frame, the position of its run among runs that follow on from frame 0. */
  public static int[] owners(List<Run> runs) {
    int[] owners = new int[runs.get(runs.size() - 1).end()];
    for (int index = 0; index < runs.size(); index++) {
      Arrays.fill(owners, runs.get(index).start(), runs.get(index).end(), index);
    }
    return owners;
  }

  public int length() {
    return end - start;
  }
}
