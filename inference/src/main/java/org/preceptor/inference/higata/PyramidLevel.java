package org.preceptor.inference.higata;

import java.util.List;
import org.preceptor.inference.nn.Heads;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * One scale of the temporal pyramid (eq. 2), for a batch of videos padded to one length.
 *
 * @param pooled the mean of each window of clips, [batch, windows, clip width]
 * @param places where each window lies in its video, [batch, windows, {@link #PLACE_WIDTH}]
 * @param padding the attention bias that hides padded windows, [batch, 1, 1, windows]
 */
record PyramidLevel(Tensor pooled, Tensor places, Tensor padding) {
  static final int PLACE_WIDTH = 8;

  /**
   * Slides a window over each video's [clips, clip width], in strides of half its size (γ = 0.5).
   * Where a window overhangs the end, the last clip stands in, so even one clip makes a window.
   */
  static PyramidLevel of(List<Tensor> videos, int window) {
    int stride = window / 2;
    int batch = videos.size();
    int longest = videos.stream().mapToInt(video -> windows(video, window)).max().orElseThrow();
    int[] clips = new int[batch * longest * window];
    float[] places = new float[batch * longest * PLACE_WIDTH];
    float[] padding = new float[batch * longest];
    int firstClip = 0;
    for (int video = 0; video < batch; video++) {
      int length = videos.get(video).size(0);
      int windows = windows(videos.get(video), window);
      for (int index = 0; index < longest; index++) {
        int slot = video * longest + index;
        padding[slot] = index < windows ? 0 : Heads.HIDDEN;
        for (int offset = 0; offset < window; offset++) {
          clips[slot * window + offset] = firstClip + Math.min(length - 1, index * stride + offset);
        }
        for (int wave = 0; wave < PLACE_WIDTH; wave++) {
          places[slot * PLACE_WIDTH + wave] =
              (float) Math.cos(Math.PI * (wave + 1) * (index + 0.5) / windows);
        }
      }
      firstClip += length;
    }
    Tensor gathered =
        Tensors.concat(0, videos).select(0, clips).reshape(batch, longest, window, -1);
    return new PyramidLevel(
        gathered.mean(2).reshape(batch, longest, -1),
        Tensors.of(places, batch, longest, PLACE_WIDTH),
        Tensors.of(padding, batch, 1, 1, longest));
  }

  private static int windows(Tensor video, int window) {
    int stride = window / 2;
    return 1 + (Math.max(0, video.size(0) - window) + stride - 1) / stride;
  }
}
