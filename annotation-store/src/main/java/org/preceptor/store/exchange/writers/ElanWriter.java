package org.preceptor.store.exchange.writers;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.exchange.FrameClock;

/**
 * ELAN's {@code .eaf}: a file for each case, with one tier, linked to the video if that is one
 * file.
 */
final class ElanWriter implements PhaseWriter {
  private static final String DOCUMENT =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <ANNOTATION_DOCUMENT AUTHOR="%s" DATE="%s" FORMAT="3.0" VERSION="3.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:noNamespaceSchemaLocation="http://www.mpi.nl/tools/elan/EAFv3.0.xsd">
        <HEADER MEDIA_FILE="" TIME_UNITS="milliseconds">
      %s    <PROPERTY NAME="lastUsedAnnotationId">%s</PROPERTY>
        </HEADER>
        <TIME_ORDER>
      %s  </TIME_ORDER>
        <TIER TIER_ID="phases" LINGUISTIC_TYPE_REF="phase" ANNOTATOR="%s">
      %s  </TIER>
        <LINGUISTIC_TYPE LINGUISTIC_TYPE_ID="phase" TIME_ALIGNABLE="true" GRAPHIC_REFERENCES="false"/>
      </ANNOTATION_DOCUMENT>
      """;
  private static final String MEDIUM =
      """
          <MEDIA_DESCRIPTOR MEDIA_URL="%s" MIME_TYPE="video/*"/>
      """;
  private static final String SLOTS =
      """
          <TIME_SLOT TIME_SLOT_ID="start%1$s" TIME_VALUE="%2$s"/>
          <TIME_SLOT TIME_SLOT_ID="end%1$s" TIME_VALUE="%3$s"/>
      """;
  private static final String ANNOTATION =
      """
          <ANNOTATION>
            <ALIGNABLE_ANNOTATION ANNOTATION_ID="a%1$s" TIME_SLOT_REF1="start%1$s" TIME_SLOT_REF2="end%1$s">
              <ANNOTATION_VALUE>%2$s</ANNOTATION_VALUE>
            </ALIGNABLE_ANNOTATION>
          </ANNOTATION>
      """;

  @Override
  public String name() {
    return "elan";
  }

  @Override
  public String title() {
    return "ELAN";
  }

  @Override
  public List<String> aliases() {
    return List.of("eaf");
  }

  @Override
  public Map<String, byte[]> write(
      List<ExportedTrack> tracks, Function<CaseLabel, FrameClock> clocks) {
    return PhaseWriter.fileEach(tracks, ".eaf", ElanWriter::text);
  }

  private static String text(ExportedTrack exported) {
    StringBuilder slots = new StringBuilder();
    StringBuilder annotations = new StringBuilder();
    int number = 0;
    for (Segment each : exported.toTheMillisecond().segments()) {
      number++;
      slots.append(
          SLOTS.formatted(number, each.start().micros() / 1000, each.end().micros() / 1000));
      annotations.append(ANNOTATION.formatted(number, Markup.xml(each.phase())));
    }
    // ELAN plays several videos side by side, and never one after another.
    List<VideoPart> parts = exported.subject().parts();
    String medium =
        parts.size() == 1
            ? MEDIUM.formatted(Markup.xml(parts.get(0).path().toUri().toString()))
            : "";
    return DOCUMENT.formatted(
        Markup.xml(exported.origin()),
        Instant.now().truncatedTo(ChronoUnit.SECONDS),
        medium,
        number,
        slots,
        Markup.xml(exported.author().name()),
        annotations);
  }
}
