package org.preceptor.app.cli.benchmark;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.agreement.Counting;
import picocli.CommandLine.Option;

/** Whose work is compared. */
final class CountingOptions {
  @Option(
      names = "--raters",
      split = ",",
      paramLabel = "NAME",
      description = "Which raters (default: all).")
  List<String> raters = new ArrayList<>();

  @Option(
      names = "--include-assisted",
      description = "Count work that began from a model's output.")
  boolean assisted;

  Counting in(Project project, List<String> models) {
    return new Counting(raters, models, assisted).given(project.store().assignments().all());
  }
}
