package org.preceptor.app.cli.teach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.ClipQuery;
import org.preceptor.app.workflow.teach.ClipSearch;
import org.preceptor.store.domain.teaching.Clip;
import picocli.CommandLine.Option;

/** What to search for. */
final class QueryOptions {
  @Option(
      names = "--find",
      paramLabel = "WHAT",
      description = "phases (the default), marks, comments or cases.")
  Optional<ClipQuery.Source> source;

  @Option(names = "--phase", paramLabel = "NAME", description = "Only this phase.")
  Optional<String> phase;

  @Option(
      names = "--at-least",
      paramLabel = "SCORE",
      description = "Only cases scored this or more.")
  Optional<Double> atLeast;

  @Option(
      names = "--at-most",
      paramLabel = "SCORE",
      description = "Only cases scored this or less.")
  Optional<Double> atMost;

  @Option(
      names = "--item",
      paramLabel = "NAME",
      description = "The rubric item that is meant (default: the overall rating).")
  Optional<String> item;

  @Option(
      names = "--words",
      paramLabel = "TEXT",
      description = "Words in the phase, mark or comment, or in the case's details and remarks.")
  Optional<String> words;

  boolean isEmpty() {
    return Stream.of(source, phase, atLeast, atMost, item, words).allMatch(Optional::isEmpty);
  }

  List<Clip> find(Project project) {
    ClipQuery query =
        new ClipQuery(
            source.orElse(ClipQuery.Source.PHASES), phase, item, atLeast, atMost, words.orElse(""));
    return new ClipSearch(project).find(query).stream().map(ClipSearch.Found::clip).toList();
  }
}
