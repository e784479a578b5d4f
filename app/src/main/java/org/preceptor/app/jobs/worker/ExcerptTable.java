package org.preceptor.app.jobs.worker;

import java.nio.FloatBuffer;
import java.util.List;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Rate;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;

/**
 * The trainee's part of a case's imported features, which a model sees as if there were no more.
 */
record ExcerptTable(FeatureTable whole, Excerpt excerpt) implements FeatureTable {
  ExcerptTable {
    ExcerptFootage.requireSome(excerpt);
  }

  @Override
  public long durationMicros() {
    return excerpt.length().micros();
  }

  @Override
  public Rate rate() {
    return whole.rate();
  }

  @Override
  public List<String> columns() {
    return whole.columns();
  }

  @Override
  public float[] values() {
    float[] all = whole.values();
    int width = columns().size();
    int rows = rate().count(durationMicros());
    FloatBuffer kept = FloatBuffer.allocate(rows * width);
    for (int row = 0; row < rows; row++) {
      Time shown = excerpt.onCaseClock(new Time(rate().centreMicros(row)));
      kept.put(all, Math.min(all.length - width, rate().sampleAt(shown.micros()) * width), width);
    }
    return kept.array();
  }
}
