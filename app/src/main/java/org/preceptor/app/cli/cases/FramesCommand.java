package org.preceptor.app.cli.cases;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.teach.share.ExportFrames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "frames", description = "Saves frames of a video as PNG pictures.")
final class FramesCommand extends Action {
  @Parameters(paramLabel = "VIDEO", description = "The video file.")
  Path file;

  @Option(
      names = "--index",
      required = true,
      split = "\\s*,\\s*",
      splitSynopsisLabel = ",",
      paramLabel = "N",
      description = "Frame numbers from 0, in the order to seek them.")
  List<Integer> frames;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FOLDER",
      description = "Where N.png goes.")
  Path folder;

  record Result(List<Path> files) {}

  @Override
  public void run(Terminal terminal) {
    VideoFile video = VideoFile.open(file);
    video.warning().ifPresent(terminal::note);
    List<Path> files = ExportFrames.write(video, frames, Destination.of(folder, terminal::confirm));
    terminal.result(
        new Result(files), files.stream().map(Path::toString).collect(Collectors.joining("\n")));
  }
}
