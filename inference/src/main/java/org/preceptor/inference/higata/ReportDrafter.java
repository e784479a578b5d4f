package org.preceptor.inference.higata;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.inference.api.CaseInput;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.backbone.VideoModel;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;

/** A report model at work: it scores a case, writes, and says how far each can be trusted. */
record ReportDrafter(Checks checks, GenerationConfig wording, ReportParts parts)
    implements ReportModel, VideoModel {
  @Override
  public ReportDraft draft(CaseInput input, Consumer<String> stream, Monitor monitor) {
    HiGata network = parts.network();
    ScoreVector sheet = parts.spec().sheet();
    try (Scope scope = Scope.open()) {
      Tensor features = parts.clips().features(input, monitor.part(0, 0.8));
      Tensor prefix = Scope.tidy(() -> network.prefix(List.of(features)));
      float[] row = network.scores(prefix).toFloats();
      String text =
          network
              .adapted()
              .write(
                  prefix,
                  sheet.rounded(row),
                  wording,
                  piece -> {
                    monitor.progress("Writing the draft", 0.8);
                    if (!piece.isEmpty()) {
                      stream.accept(piece);
                    }
                  });
      return new ReportDraft(
          text,
          predictions(features, input.durationMicros(), row, monitor.part(0.9, 1)),
          withholds());
    }
  }

  @Override
  public String zeroedDraft(Monitor monitor) {
    return parts.network().writeZeroed(parts.spec().sheet(), wording, monitor);
  }

  @Override
  public boolean withholds() {
    return !checks.trusted();
  }

  @Override
  public Optional<VideoEncoder> videoEncoder() {
    return parts.clips() instanceof ClipFeatures.Encoded clips
        ? Optional.of(clips.encoder())
        : Optional.empty();
  }

  @Override
  public void close() {
    parts.close();
  }

  private List<Prediction> predictions(
      Tensor features, long durationMicros, float[] row, Monitor monitor) {
    ScoreVector sheet = parts.spec().sheet();
    IntegratedGradients evidence =
        new IntegratedGradients(parts.network(), sheet, parts.clips().rate());
    List<Prediction> predictions = new ArrayList<>();
    for (int place : sheet.taughtPlaces()) {
      monitor.progress("Finding the moments that weighed most", (double) place / sheet.width());
      double points = sheet.points(row).get(place);
      predictions.add(
          new Prediction(
              sheet.item(place),
              points,
              Optional.ofNullable(checks.margins().get(place))
                  .map(margin -> sheet.around(points, margin)),
              evidence.of(features, durationMicros, place)));
    }
    return predictions;
  }
}
