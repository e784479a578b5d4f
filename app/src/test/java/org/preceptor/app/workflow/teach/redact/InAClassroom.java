package org.preceptor.app.workflow.teach.redact;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a fresh {@link Classroom}. */
public abstract class InAClassroom {
  @TempDir protected Path folder;
  protected Classroom room;

  @BeforeEach
  final void openClassroom() {
    room = new Classroom(folder);
  }

  @AfterEach
  final void closeClassroom() {
    room.close();
  }
}
