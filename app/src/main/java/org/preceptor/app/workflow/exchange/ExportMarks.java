package org.preceptor.app.workflow.exchange;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.preceptor.app.workflow.models.analyse.KeptFindings;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.exchange.marks.ExportedMarks;
import org.preceptor.store.exchange.marks.MarkWriter;

/** Writes one author's marks as files. */
public final class ExportMarks {
  private final Project project;

  public ExportMarks(Project project) {
    this.project = project;
  }

  /** All files are composed before any is written, so a refusal leaves none. */
  public ExportPhases.Result run(ExportPhases.Request request) {
    MarkWriter writer =
        MarkWriter.named(request.format(), new SightingsWriter(new KeptFindings(project)));
    List<String> notes = new ArrayList<>();
    Map<String, String> files =
        writer.write(
            marks(request),
            new MarkWriter.Context(
                new FrameClocks(project.store().cases(), request.fps()),
                request.fps().isPresent(),
                notes::add));
    if (files.isEmpty()) {
      throw new BadInputException(
          "No mark by \"%s\" is of a kind that %s holds. The format csv holds all."
              .formatted(request.author(), writer.name()));
    }
    return new ExportPhases.Result(
        request.folder().writeEach(files, text -> text.getBytes(StandardCharsets.UTF_8)), notes);
  }

  private List<ExportedMarks> marks(ExportPhases.Request request) {
    List<ExportedMarks> found = new ArrayList<>();
    Set<String> authors = new TreeSet<>();
    Set<Author> named = new HashSet<>();
    for (Case subject : project.selectOrAll(request.cases())) {
      List<AuthoredMarks> all =
          project.store().work().on(subject.id()).allMarks().stream()
              .filter(each -> !each.marks().isEmpty())
              .toList();
      List<AuthoredMarks> theirs =
          all.stream()
              .filter(each -> ExportPhases.answersTo(each.author(), request.author()))
              .toList();
      all.forEach(each -> authors.add(each.author().name()));
      theirs.forEach(each -> named.add(each.author()));
      if (!theirs.isEmpty()) {
        // A model's marks come newest first.
        found.add(new ExportedMarks(subject, theirs.get(0).author(), theirs.get(0).marks()));
      } else {
        request.refuseIfListed(subject, "marks");
      }
    }
    request.requireOneKind(named, authors, "marks");
    return found;
  }
}
