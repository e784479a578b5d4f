package org.preceptor.store.sqlite;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;

/**
 * The cases' video files. Each is known by two paths: the one relative to the project finds it when
 * both were moved together, and the absolute one when the project was moved alone.
 */
final class VideoTable {
  private final Path projectFolder;

  /** A video as it is stored. */
  record Row(
      @Nullable String relativePath,
      String absolutePath,
      String fingerprint,
      long duration,
      int frameCount,
      int width,
      int height) {}

  VideoTable(Path projectFolder) {
    this.projectFolder = real(projectFolder);
  }

  List<Row> rows(List<VideoPart> parts) {
    return parts.stream().map(this::row).toList();
  }

  void replace(Handle sql, CaseId id, List<Row> rows) {
    sql.execute("DELETE FROM video_parts WHERE case_id = ?", id.toString());
    for (int position = 0; position < rows.size(); position++) {
      Row row = rows.get(position);
      sql.execute(
          "INSERT INTO video_parts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
          id.toString(),
          position,
          row.relativePath(),
          row.absolutePath(),
          row.fingerprint(),
          row.duration(),
          row.frameCount(),
          row.width(),
          row.height());
    }
  }

  /** The parts, in order, of each of the cases that meet a condition. */
  Map<CaseId, List<VideoPart>> of(Handle sql, String condition, Object... arguments) {
    return sql.select(
            "SELECT v.* FROM cases JOIN video_parts v ON v.case_id = cases.id WHERE "
                + condition
                + " ORDER BY position",
            arguments)
        .map((row, context) -> Map.entry(CaseId.parse(row.getString("case_id")), part(row)))
        .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
  }

  private VideoPart part(ResultSet row) throws SQLException {
    return new VideoPart(
        locate(row.getString("relative_path"), row.getString("absolute_path")),
        row.getString("fingerprint"),
        new Time(row.getLong("duration")),
        row.getInt("frame_count"),
        row.getInt("width"),
        row.getInt("height"));
  }

  private Row row(VideoPart part) {
    Path video = real(part.path());
    // Windows has no relative path between drives.
    String relative =
        Objects.equals(video.getRoot(), projectFolder.getRoot())
            ? projectFolder.relativize(video).toString().replace(File.separatorChar, '/')
            : null;
    return new Row(
        relative,
        video.toString(),
        part.fingerprint(),
        part.duration().micros(),
        part.frameCount(),
        part.width(),
        part.height());
  }

  private Path locate(@Nullable String relative, String absolute) {
    Path original = Path.of(absolute);
    if (relative == null) {
      return original;
    }
    Path moved = projectFolder.resolve(relative).normalize();
    // Recorders reuse names, so a namesake beside a moved project must not displace the original.
    boolean inProject = moved.startsWith(projectFolder) && Files.exists(moved);
    return inProject || (!Files.exists(original) && Files.exists(moved)) ? moved : original;
  }

  /** Follows the folder's links, since ".." in a relative path does. The file keeps its name. */
  private static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    Path folder = absolute.getParent();
    try {
      return folder == null || Files.isDirectory(absolute)
          ? absolute.toRealPath()
          : folder.toRealPath().resolve(absolute.getFileName());
    } catch (IOException unplugged) {
      return absolute.normalize();
    }
  }
}
