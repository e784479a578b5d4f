package org.preceptor.store.json;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.history.Edit;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Reads the marks out of what earlier releases wrote. They kept comments and takeovers within an
 * assessment, and all of an author's lanes in one document.
 */
public final class EarlierDocuments {
  private static final int NAME_BASED = 3;

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Feedback(Author rater, List<Comment> comments, List<TimeRange> takeovers) {}

  private EarlierDocuments() {}

  /** The id of one lane's part of a revision. Every computer finds the same, so merging agrees. */
  public static UUID idOfPart(UUID revision, String lane) {
    return UUID.nameUUIDFromBytes((revision + "/" + lane).getBytes(StandardCharsets.UTF_8));
  }

  /** Whether an id came from {@link #idOfPart}. All others are random. */
  public static boolean isPart(UUID revision) {
    return revision.version() == NAME_BASED;
  }

  /** The lanes of an author's marks, or an assessment's two, even if those are empty. */
  public static List<LaneMarks> lanesOf(String work) {
    return lanesOf(Documents.tree(work));
  }

  /** The comments and takeovers within the assessments of a release's case. */
  public static List<LaneMarks> feedbackIn(String frozenCase) {
    return items(Documents.tree(frozenCase).path("assessments"))
        .flatMap(each -> lanesOf(each).stream())
        .filter(lane -> !lane.marks().isEmpty())
        .toList();
  }

  /** A rescued edit, and then one for each lane that it changed within an assessment. */
  public static List<Edit> edits(String document) {
    Edit edit = Documents.read(document, Edit.class);
    JsonNode tree = Documents.tree(document);
    List<Edit> edits = new ArrayList<>(List.of(edit));
    for (LaneMarks before : lanesOf(tree.path("before"))) {
      lanesOf(tree.path("work")).stream()
          .filter(after -> after.lane().equals(before.lane()) && !after.equals(before))
          .forEach(after -> edits.add(new Edit(edit.caseId(), before, after)));
    }
    return edits;
  }

  /** A package's manifest, with a version for each lane. */
  public static String manifest(String document) {
    JsonNode tree = Documents.tree(document);
    for (JsonNode entry : tree.path("cases")) {
      if (entry.path("work") instanceof ArrayNode work) {
        List<JsonNode> versions = items(work).flatMap(EarlierDocuments::versions).toList();
        work.removeAll().addAll(versions);
      }
    }
    return tree.toString();
  }

  private static Stream<JsonNode> versions(JsonNode whole) {
    JsonNode work = whole.path("work");
    // An empty lane matters only as the successor of one that was not.
    Stream<JsonNode> parts =
        lanesOf(work).stream()
            .filter(lane -> !lane.marks().isEmpty() || !whole.path("ancestors").isEmpty())
            .map(lane -> part((ObjectNode) whole, lane));
    return isMarks(work) ? parts : Stream.concat(Stream.of(whole), parts);
  }

  private static JsonNode part(ObjectNode whole, LaneMarks lane) {
    ObjectNode part = whole.objectNode().setAll(whole);
    part.put("id", idOfPart(whole.path("id"), lane));
    ArrayNode ancestors = part.putArray("ancestors");
    whole.path("ancestors").forEach(each -> ancestors.add(idOfPart(each, lane)));
    return part.set(
        "work", ((ObjectNode) Documents.tree(Documents.write(lane))).put("kind", "lane"));
  }

  private static String idOfPart(JsonNode id, LaneMarks lane) {
    return idOfPart(Documents.readForeign("\"" + id.asText() + "\"", UUID.class), lane.lane())
        .toString();
  }

  private static List<LaneMarks> lanesOf(JsonNode work) {
    if (isMarks(work)) {
      return Documents.readForeign(
              work.<ObjectNode>deepCopy().without("kind").toString(), AuthoredMarks.class)
          .byLane();
    }
    if (!work.has("comments")) {
      return List.of();
    }
    Feedback said = Documents.readForeign(work.toString(), Feedback.class);
    return List.of(
        new LaneMarks(said.rater, Lane.COMMENTS, MarkSet.EMPTY.withComments(said.comments)),
        new LaneMarks(said.rater, Lane.OPERATOR, MarkSet.EMPTY.withTakeovers(said.takeovers)));
  }

  private static boolean isMarks(JsonNode work) {
    return work.has("marks") && !work.has("lane");
  }

  private static Stream<JsonNode> items(JsonNode array) {
    return StreamSupport.stream(array.spliterator(), false);
  }
}
