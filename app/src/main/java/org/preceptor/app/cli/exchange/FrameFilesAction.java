package org.preceptor.app.cli.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that reads files about frames, and is told what they leave unsaid. */
abstract class FrameFilesAction extends ProjectAction {
  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE|FOLDER",
      description = "Files, or folders to search.")
  List<Path> paths;

  @Option(
      names = "--case",
      paramLabel = "ID",
      description = "The case (default: the file's stem, without -phase, -tool or -features).")
  Optional<String> caseId;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "The rate of frame numbers, or of an array's rows (default: the video's).")
  Optional<Double> fps;
}
