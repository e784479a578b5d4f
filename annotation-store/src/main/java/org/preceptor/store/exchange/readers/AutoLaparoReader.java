package org.preceptor.store.exchange.readers;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;

/**
 * AutoLaparo's {@code label_01.txt}, for the video {@code 01.mp4}. It looks like Cholec80's text,
 * but has a frame a second, and counts both frames and phases from 1.
 */
final class AutoLaparoReader implements PhaseReader {
  private static final Pattern NAME = Pattern.compile("label_(\\d+)");
  private static final List<String> PHASES =
      List.of(
          "Preparation",
          "Dividing Ligament and Peritoneum",
          "Dividing Uterine Vessels and Ligament",
          "Transecting the Vagina",
          "Specimen Removal",
          "Suturing",
          "Washing");

  @Override
  public String title() {
    return "AutoLaparo";
  }

  @Override
  public List<ImportedPhases> read(PhaseSource source) {
    Matcher name = NAME.matcher(source.stem().key());
    if (!name.matches()) {
      return List.of();
    }
    CaseLabel label = source.names().known(name.group(1)).orElse(source.stem());
    return FrameMarks.in(source).stream()
        .filter(marks -> marks.firstFrame() > 0)
        .map(
            marks -> {
              FrameClock clock = source.clock(CasePart.whole(label), Optional.of(FrameClock.at(1)));
              return marks
                  .naming(PHASES, 1)
                  .forOneMoreStep(frame -> clock.startOf(frame - 1))
                  .about(label);
            })
        .toList();
  }
}
