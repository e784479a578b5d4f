package org.preceptor.store.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.Time;

/** Reads files of phases for tests, and puts what they say into short lines. */
final class Readings {
  /** No cases, and 25 frames a second unless the file states another rate. */
  static final KnownCases AT_25 =
      new KnownCases() {
        @Override
        public boolean has(CaseLabel label) {
          return false;
        }

        @Override
        public FrameClock clock(CaseLabel label, Optional<FrameClock> stated) {
          return stated.orElse(FrameClock.at(25));
        }
      };

  private Readings() {}

  static List<ImportedPhases> read(Path file, PhaseChoices choices) {
    return PhaseFormats.read(PhaseSource.open(file, choices, AT_25)).chosen(choices);
  }

  static List<ImportedPhases> read(Path file) {
    return read(file, PhaseChoices.NONE);
  }

  static List<ImportedPhases> read(String name, String text) {
    return PhaseFormats.read(PhaseSource.of(Samples.file(name, text), AT_25))
        .chosen(PhaseChoices.NONE);
  }

  static PhaseChoices tier(String name) {
    return new PhaseChoices(
        Optional.empty(), List.of(name), Optional.empty(), Mapping.NONE, Mapping.NONE);
  }

  /** "case: label start end" for each segment, under a procedure made of the labels. */
  static List<String> segments(List<ImportedPhases> cases) {
    Procedure made = ImportedProcedure.of(cases, List.of());
    return cases.stream()
        .flatMap(
            each ->
                each.under(made).segments().stream()
                    .map(s -> each.label() + ": " + line(s.phase(), s.start(), s.end())))
        .toList();
  }

  static List<String> lines(List<Comment> comments) {
    return comments.stream()
        .map(each -> line(each.text(), each.time(), each.end().orElse(each.time())))
        .toList();
  }

  static String line(String label, Time start, Time end) {
    return label + " " + start.seconds() + " " + end.seconds();
  }
}
