package org.preceptor.app.cli.cases;

import java.nio.file.Path;
import java.util.Locale;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.video.VideoFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "probe", description = "Counts a video's frames exactly, and gives its size.")
final class ProbeCommand extends Action {
  @Parameters(paramLabel = "VIDEO", description = "The video file.")
  Path file;

  record Result(
      int frames,
      double duration,
      int width,
      int height,
      String codec,
      boolean truncated,
      String fingerprint) {}

  @Override
  public void run(Terminal terminal) {
    VideoFile video = VideoFile.open(file);
    video.warning().ifPresent(terminal::note);
    Result result =
        new Result(
            video.frameCount(),
            video.duration().seconds(),
            video.size().width(),
            video.size().height(),
            video.codec(),
            video.truncated(),
            video.fingerprint());
    terminal.result(
        result,
        String.format(
            Locale.ROOT,
            "%d %s, %.3f s, %d x %d, %s",
            result.frames(),
            result.frames() == 1 ? "frame" : "frames",
            result.duration(),
            result.width(),
            result.height(),
            result.codec()));
  }
}
