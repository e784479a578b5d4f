package org.preceptor.app.jobs;

import java.nio.file.Path;
import java.util.Optional;
import org.preceptor.inference.api.PhaseFindings;

/** All that a phase model found in one case, with the evidence that the store does not keep. */
public record FindingsFile(Path path) {
  /** Empty if the file is missing or damaged, as the case can be analysed again. */
  public Optional<PhaseFindings> read() {
    return CompressedJson.read(path, PhaseFindings.class);
  }

  public void write(PhaseFindings findings) {
    CompressedJson.write(path, findings);
  }
}
