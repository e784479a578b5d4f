package org.preceptor.store.exchange.readers;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Samples;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.ImportedProcedure;
import org.preceptor.store.exchange.phases.KnownCases;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.table.Mapping;

/** Reads files of phases for tests, and puts what they say into short lines. */
public final class Readings {
  /** No cases, and 25 frames a second unless the file states another rate. */
  public static final KnownCases AT_25 =
      new KnownCases() {
        @Override
        public Optional<FrameClock> given() {
          return Optional.of(FrameClock.at(25));
        }

        @Override
        public FrameClock clock(CaseLabel label, Optional<FrameClock> stated) {
          return stated.orElse(FrameClock.at(25));
        }
      };

  private Readings() {}

  static List<ImportedPhases> read(Path file, PhaseChoices choices) {
    return PhaseReaders.read(PhaseSource.open(file, choices, AT_25)).chosen(choices);
  }

  public static List<ImportedPhases> read(Path file) {
    return read(file, PhaseChoices.NONE);
  }

  static List<ImportedPhases> read(String name, String text) {
    return PhaseReaders.read(PhaseSource.of(Samples.file(name, text), AT_25))
        .chosen(PhaseChoices.NONE);
  }

  static PhaseChoices tier(String name) {
    return new PhaseChoices(
        Optional.empty(),
        List.of(name),
        Optional.empty(),
        Mapping.NONE,
        Mapping.NONE,
        Answers.NONE);
  }

  /** "case: label start end" for each segment, under a procedure made of the labels. */
  public static List<String> segments(List<ImportedPhases> cases) {
    Procedure made = ImportedProcedure.of(cases, List.of());
    return cases.stream()
        .flatMap(
            each ->
                each.place(made).track().segments().stream()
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
