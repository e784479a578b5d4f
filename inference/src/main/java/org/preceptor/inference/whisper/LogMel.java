package org.preceptor.inference.whisper;

import org.preceptor.inference.api.Sound;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** The spectrogram that Whisper takes: the logarithm of the power in each mel band, every 10 ms. */
final class LogMel {
  static final int HOP = 160;

  private static final int FRAME = 400;
  private static final int BINS = FRAME / 2 + 1;

  /** Powers of ten below the loudest band, past which all is silence. */
  private static final int RANGE = 8;

  /** Slaney's scale is linear up to this frequency, and logarithmic above it. */
  private static final double KNEE_HERTZ = 1000;

  private static final double KNEE_MEL = 15;
  private static final double LOG_STEP = Math.log(6.4) / 27;

  private final int frames;
  private final int bands;
  private final Linear fourier;
  private final Linear filters;

  LogMel(Parameters keeper, WhisperConfig config) {
    this.frames = config.windowSamples() / HOP;
    this.bands = config.bands();
    this.fourier = Linear.of(keeper.keep("fourier", fourier()));
    this.filters = Linear.of(keeper.keep("filters", filters(bands)));
  }

  /** As [frames, bands], for at most a window of sound, which silence fills up. */
  Tensor of(float[] samples) {
    Tensor parts = fourier.apply(framed(samples)).square();
    Tensor power = parts.slice(1, 0, BINS).plus(parts.slice(1, BINS, 2 * BINS));
    float[] levels = filters.apply(power).toFloats();
    float loudest = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (float) Math.log10(Math.max(levels[i], 1e-10));
      loudest = Math.max(loudest, levels[i]);
    }
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (Math.max(levels[i], loudest - RANGE) + 4) / 4;
    }
    return Tensors.of(levels, frames, bands);
  }

  /** Each frame is centred on its time, with the window mirrored at both ends. */
  private Tensor framed(float[] samples) {
    int last = frames * HOP - 1;
    float[] rows = new float[frames * FRAME];
    for (int i = 0; i < rows.length; i++) {
      int at = Math.abs(i / FRAME * HOP + i % FRAME - FRAME / 2);
      int mirrored = Math.min(at, 2 * last - at);
      rows[i] = mirrored < samples.length ? samples[mirrored] : 0;
    }
    return Tensors.of(rows, frames, FRAME);
  }

  /** The cosines and then the sines of each bin, under a Hann window. */
  private static Tensor fourier() {
    float[][] rows = new float[2 * BINS][FRAME];
    for (int i = 0; i < FRAME; i++) {
      double angle = 2 * Math.PI * i / FRAME;
      double hann = (1 - Math.cos(angle)) / 2;
      for (int bin = 0; bin < BINS; bin++) {
        rows[bin][i] = (float) (hann * Math.cos(bin * angle));
        rows[BINS + bin][i] = (float) (hann * Math.sin(bin * angle));
      }
    }
    return Tensors.ofRows(rows);
  }

  /** Triangles of equal area, evenly spaced on the mel scale. */
  private static Tensor filters(int bands) {
    double highest = KNEE_MEL + Math.log(Sound.SAMPLES_PER_SECOND / 2.0 / KNEE_HERTZ) / LOG_STEP;
    double step = highest / (bands + 1);
    float[][] rows = new float[bands][BINS];
    for (int band = 0; band < bands; band++) {
      double low = hertz(band * step);
      double peak = hertz((band + 1) * step);
      double high = hertz((band + 2) * step);
      for (int bin = 0; bin < BINS; bin++) {
        double at = (double) bin * Sound.SAMPLES_PER_SECOND / FRAME;
        double height = Math.min((at - low) / (peak - low), (high - at) / (high - peak));
        rows[band][bin] = (float) (Math.max(0, height) * 2 / (high - low));
      }
    }
    return Tensors.ofRows(rows);
  }

  private static double hertz(double mel) {
    return KNEE_HERTZ * (mel < KNEE_MEL ? mel / KNEE_MEL : Math.exp(LOG_STEP * (mel - KNEE_MEL)));
  }
}
