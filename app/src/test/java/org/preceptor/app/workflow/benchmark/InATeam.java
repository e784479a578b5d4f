package org.preceptor.app.workflow.benchmark;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;

/** Gives each test an empty project. */
public abstract class InATeam {
  @TempDir protected Path folder;
  protected Project project;
  protected Store store;

  @BeforeEach
  final void createProject() {
    project = Team.project(folder.resolve("project"));
    store = project.store();
  }

  @AfterEach
  final void closeProject() {
    project.close();
  }
}
