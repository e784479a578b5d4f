package org.preceptor.app.jobs.worker;

import java.util.List;
import org.preceptor.app.jobs.CaseFeatures;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.Rate;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.features.FeatureFile;
import org.preceptor.store.features.FeatureShape;
import org.preceptor.store.features.Features;

/** A case's imported features as a model sees them. */
final class ImportedTable implements FeatureTable {
  private final FeatureFile file;
  private final FeatureShape outline;
  private final CaseFeatures source;

  ImportedTable(CaseFeatures source) {
    this.file = new FeatureFile(source.file());
    this.outline = file.outline();
    this.source = source;
  }

  FeatureTable traineesPart() {
    return source.takeovers().isEmpty() ? this : new ExcerptTable(this, source.traineesPart());
  }

  @Override
  public long durationMicros() {
    return source.durationMicros();
  }

  @Override
  public Rate rate() {
    return new Rate(outline.perSecond());
  }

  @Override
  public List<String> columns() {
    return outline.columns();
  }

  @Override
  public float[] values() {
    Features features = file.read();
    if (!features.outline().equals(outline)) {
      throw new BadInputException("The features were imported again meanwhile. Start again.");
    }
    return features.values();
  }
}
