package org.preceptor.app.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A trainee's feedback as one web page that holds a clip of each moment. It asks for no other file,
 * and tells the browser to fetch none.
 *
 * @param clips an MP4 for each of the comments and events that has one
 */
public record FeedbackPage(Report report, Map<ReportedMark, Path> clips) {
  public void write(OutputStream out) throws IOException {
    List<ReportedMark> filmed = List.copyOf(clips.keySet());
    String page =
        Template.fill(
            "feedback.html",
            List.of(
                ReportContent.of(report, filmed),
                Map.of("timeline", HtmlReport.timeline(report.work()))));
    PageVideos.write(page, filmed.stream().map(clips::get).toList(), out);
  }
}
