package org.preceptor.store.exchange.marks;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.FrameClock;

/** Writes one format of marks. */
public interface MarkWriter {
  /** What {@code --format} calls it. */
  String name();

  /** The text of each file, by its name. A case with nothing for this format gets none. */
  Map<String, String> write(List<ExportedMarks> cases, Context context);

  /**
   * What a writer may need besides the marks.
   *
   * @param rateGiven whether the clocks count at a rate that the user gave, and not at the video's
   * @param notes takes a sentence for each thing that the user should check
   */
  record Context(
      Function<CaseLabel, FrameClock> clocks, boolean rateGiven, Consumer<String> notes) {}

  /** {@code sightings} writes what the store does not keep, so it is the caller's to give. */
  static MarkWriter named(String format, MarkWriter sightings) {
    List<MarkWriter> all =
        List.of(new MarkSheetWriter(), new ToolFlagsWriter(), new CocoWriter(), sightings);
    return all.stream()
        .filter(writer -> writer.name().equals(Names.key(format)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "\"%s\" is not a format of marks. The formats are: %s."
                        .formatted(
                            format,
                            all.stream().map(MarkWriter::name).collect(Collectors.joining(", ")))));
  }
}
