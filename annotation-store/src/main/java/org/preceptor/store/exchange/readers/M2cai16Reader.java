package org.preceptor.store.exchange.readers;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.preceptor.store.exchange.phases.ImportedPhases;

/** m2cai16's text. It is Cholec80's, but its numbers start a phase earlier. */
final class M2cai16Reader implements PhaseReader {
  private static final Pattern NAME = Pattern.compile("(test_)?workflow_video_\\d+.*");
  private static final List<String> PHASES =
      List.of(
          "TrocarPlacement",
          "Preparation",
          "CalotTriangleDissection",
          "ClippingCutting",
          "GallbladderDissection",
          "GallbladderPackaging",
          "CleaningCoagulation",
          "GallbladderRetraction");

  @Override
  public String title() {
    return "m2cai16";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    if (!NAME.matcher(source.stem().key()).matches()) {
      return List.of();
    }
    return FrameMarks.in(source).stream()
        .map(
            marks ->
                marks
                    .naming(PHASES, 0)
                    .forOneMoreStep(source.clock(marks.part(), Optional.empty())))
        .toList();
  }
}
