package org.preceptor.store.features;

/**
 * One case's features.
 *
 * @param values row after row
 */
@SuppressWarnings("ArrayRecordComponent") // Megabytes that are never compared.
public record Features(FeatureShape outline, float[] values) {
  public Features {
    if (values.length != outline.rows() * outline.columns().size()) {
      throw new IllegalArgumentException(values.length + " values do not fill the outline");
    }
  }
}
