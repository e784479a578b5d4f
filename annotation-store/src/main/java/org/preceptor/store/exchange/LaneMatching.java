package org.preceptor.store.exchange;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.Row;

/**
 * Finds the lane of each of a file's labels: by its name, or as the user says, who may map it to
 * another label, add it to a lane, keep it as a comment or ignore it.
 */
public record LaneMatching(Mapping meanings) {
  /** Starts the meaning of a label that is to be added to a lane, which is made if it is new. */
  public static final String ADD_TO = "lane:";

  /** A label in a file's own word, whose lane is still to be found. */
  public static LaneLabel worded(String word) {
    return new LaneLabel("", word);
  }

  public static boolean adds(String meaning) {
    return Names.key(meaning).startsWith(ADD_TO);
  }

  /** The label that a word is or means. One that is to be added is not yet in the procedure. */
  public Optional<LaneLabel> find(Procedure procedure, String word) {
    return ignores(word) || isComment(word)
        ? Optional.empty()
        : named(procedure, meanings.of(word).filter(meaning -> !adds(meaning)).orElse(word));
  }

  /** As {@link #find}, for a name that has been mapped already. */
  public Optional<LaneLabel> named(Procedure procedure, String name) {
    return procedure
        .laneLabel(name)
        .or(() -> still(procedure, name))
        .or(
            () ->
                meanings.of(name).filter(LaneMatching::adds).map(to -> added(procedure, name, to)));
  }

  public boolean ignores(String word) {
    return meanings.of(word).filter(Mapping::ignores).isPresent();
  }

  public boolean isComment(String word) {
    return meanings.of(word).filter(Mapping.COMMENT::equalsIgnoreCase).isPresent();
  }

  /** Whether it is known what becomes of a word. */
  public boolean settles(Procedure procedure, String word) {
    return ignores(word) || isComment(word) || find(procedure, word).isPresent();
  }

  /** {@link #worded} marks in their lanes or as comments, and without any others. */
  public MarkSet place(MarkSet worded, Procedure procedure) {
    List<Comment> comments =
        worded.marks().stream()
            .filter(mark -> isComment(mark.label()))
            .map(LaneMatching::comment)
            .toList();
    return worded
        .relabelled(what -> find(procedure, what.label()))
        .plus(MarkSet.EMPTY.withComments(comments));
  }

  /** The question about words that are not settled, which is put of the first. */
  public BadInputException unknown(Procedure procedure, List<String> words) {
    String first = words.get(0);
    String others =
        words.size() == 1 ? "" : " Nor is " + some(words.subList(1, words.size()), " or ") + ".";
    String known =
        procedure.laneLabels().stream().map(LaneLabel::label).collect(Collectors.joining(", "));
    String lane = procedure.lanes().stream().map(Lane::id).findFirst().orElse(Lane.EVENTS);
    return new BadInputException(
        "%s is in no lane of %s.%s Say what it is with --label %s, where the meaning is %s to add it to that lane, comment, ignore%s."
            .formatted(
                Row.quoted(meanings.of(first).orElse(first)),
                procedure.name(),
                others,
                Row.quoted(first + "=MEANING"),
                ADD_TO + lane,
                known.isEmpty() ? "" : ", or one of " + known));
  }

  /** The first few of some words, in quotes. */
  public static String some(List<String> words, String between) {
    int shown = 8;
    return words.stream().limit(shown).map(Row::quoted).collect(Collectors.joining(between))
        + (words.size() > shown ? between + (words.size() - shown) + " more" : "");
  }

  /** A still that was picked for a safety check, as an export has it. */
  private static Optional<LaneLabel> still(Procedure procedure, String name) {
    return procedure
        .lane(Lane.CHECKS)
        .filter(lane -> lane.labels().contains(name))
        .map(lane -> new LaneLabel(lane.id(), name));
  }

  private static LaneLabel added(Procedure procedure, String word, String meaning) {
    String wanted = Names.checked(meaning.substring(ADD_TO.length()), "The lane in --label");
    String key = Names.looseKey(wanted);
    return new LaneLabel(
        procedure.lanes().stream()
            .filter(
                lane ->
                    key.equals(Names.looseKey(lane.id()))
                        || key.equals(Names.looseKey(lane.name())))
            .map(Lane::id)
            .findFirst()
            .orElse(wanted),
        Names.checked(word, "A label"));
  }

  private static Comment comment(Mark mark) {
    return new Comment(
        mark.start(),
        mark.end(),
        Comment.Kind.NOTE,
        Optional.empty(),
        mark.label() + mark.detail().note().map(": "::concat).orElse(""));
  }
}
