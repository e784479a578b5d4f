package org.preceptor.store.sqlite;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.history.Change;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.Sha256;

/**
 * The stored form of one author's lane. A long one is cut into blocks that its revisions share, so
 * that editing one mark among thousands stores only the block that holds it.
 */
final class LaneDocuments {
  /** The mean number of marks in a block. */
  private static final int BLOCK = 32;

  private static final int DIGEST_DIGITS = 24;

  /** {@code rest} is what is in no block. */
  record Stored(Author author, String lane, MarkSet rest, List<String> blocks) {}

  private LaneDocuments() {}

  static String write(Handle sql, CaseId id, LaneMarks lane) {
    List<Mark> marks = lane.marks().marks();
    List<MarkSet> blocks = new ArrayList<>();
    int start = 0;
    for (int next = 1; marks.size() > 8 * BLOCK && next < marks.size(); next++) {
      if (beginsBlock(marks.get(next - 1), marks.get(next))) {
        blocks.add(new MarkSet(marks.subList(start, next), List.of()));
        start = next;
      }
    }
    List<Coverage> brief = new ArrayList<>();
    for (Coverage looked : lane.marks().coverage()) {
      if (looked.ranges().size() > BLOCK) {
        blocks.add(new MarkSet(List.of(), List.of(looked)));
      } else {
        brief.add(looked);
      }
    }
    return Documents.write(
        new Stored(
            lane.author(),
            lane.lane(),
            new MarkSet(marks.subList(start, marks.size()), brief),
            blocks.stream().map(block -> keep(sql, id, block)).toList()));
  }

  static LaneMarks read(Handle sql, CaseId id, String document) {
    return whole(sql, id, Documents.read(document, Stored.class));
  }

  static LaneMarks whole(Handle sql, CaseId id, Stored stored) {
    return new LaneMarks(stored.author, stored.lane, without(sql, id, stored, List.of()));
  }

  /** Reads only the blocks in which two revisions differ. */
  static Change change(Handle sql, CaseId id, Optional<String> before, String after) {
    Stored now = Documents.read(after, Stored.class);
    Stored was =
        before
            .map(document -> Documents.read(document, Stored.class))
            .orElseGet(() -> new Stored(now.author, now.lane, MarkSet.EMPTY, List.of()));
    return Change.between(without(sql, id, was, now.blocks), without(sql, id, now, was.blocks));
  }

  /** A cut depends on a mark's time and not on its place in the list, so an edit moves no other. */
  private static boolean beginsBlock(Mark previous, Mark mark) {
    return !previous.start().equals(mark.start())
        && new SplittableRandom(mark.start().micros()).nextInt(BLOCK) == 0;
  }

  private static String keep(Handle sql, CaseId id, MarkSet block) {
    String document = Documents.write(block);
    String digest = Sha256.of(Stream.of(document)).substring(0, DIGEST_DIGITS);
    sql.execute(
        "INSERT INTO mark_blocks VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        id.toString(),
        digest,
        document);
    return digest;
  }

  private static MarkSet without(Handle sql, CaseId id, Stored stored, List<String> shared) {
    List<String> wanted = stored.blocks.stream().filter(each -> !shared.contains(each)).toList();
    if (wanted.isEmpty()) {
      return stored.rest;
    }
    List<MarkSet> blocks =
        sql.select(
                "SELECT document FROM json_each(?) j CROSS JOIN mark_blocks ON case_id = ? AND"
                    + " digest = j.value ORDER BY j.key",
                Documents.write(wanted),
                id.toString())
            .map((row, context) -> Documents.read(row.getBytes(1), MarkSet.class))
            .list();
    if (blocks.size() < wanted.size()) {
      throw new BadInputException("The project is damaged: some stored marks are missing.");
    }
    return MarkSet.of(Stream.concat(blocks.stream(), Stream.of(stored.rest)).toList());
  }
}
