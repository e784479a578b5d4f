package org.preceptor.app.workflow.project.definitions;

import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.LabelGuide;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;

/** Gives a case's procedure one more label, in a new version, while the case is being marked. */
public record AddLabel(Project project, Author editor) {
  /**
   * Adds the lane too if there is none of that name. A label that is there already is just found.
   *
   * @throws BadInputException if a name is blank, or the procedure's phases have changed since
   */
  public LaneLabel to(CaseId id, String laneName, String label) {
    Store store = project.store();
    return store.inTransaction(
        () -> {
          Case subject = store.work().on(id).subject();
          Procedure latest = project.protocols().procedure(subject.procedure().id());
          if (!latest.poolsWith(subject.procedure())) {
            throw new BadInputException(
                "%s follows an earlier version of %s, with other phases. Move it in Set up first."
                    .formatted(subject.label(), latest.name()));
          }
          Procedure next = latest;
          if (latest.laneLabel(label).isEmpty()) {
            next = latest.revisedWith(extended(latest, laneName, Names.checked(label, "A label")));
            new ReviseDefinitions(project, editor)
                .save(Optional.of(latest), next, new MigrationChoice.Keep());
          }
          Case moved = store.work().on(id).subject();
          if (!moved.procedure().equals(next)) {
            store.work().revise(moved.withProcedure(next), List.of(), editor);
          }
          return next.laneLabel(label).orElseThrow();
        });
  }

  private static Lane extended(Procedure procedure, String laneName, String label) {
    Lane lane =
        procedure.lanes().stream()
            .filter(each -> Names.looseKey(each.name()).equals(Names.looseKey(laneName)))
            .findFirst()
            .orElse(null);
    LabelGuide guide =
        new LabelGuide(label, "", freeKey(label, lane == null ? List.of() : lane.guides()));
    if (lane != null) {
      return lane.plus(guide);
    }
    String id = Lane.idFor(Names.checked(laneName, "A lane's name"));
    if (procedure.lane(id).isPresent()) {
      throw new BadInputException(
          "Another lane was once called \"%s\". Choose another name.".formatted(laneName));
    }
    return new Lane(
        id,
        laneName,
        List.of(label),
        List.of(guide),
        id.equals(Lane.EVENTS),
        id.equals(Lane.INSTRUMENTS));
  }

  /** One of the label's own letters, if any is free. */
  private static Optional<String> freeKey(String label, List<LabelGuide> others) {
    return (Names.key(label) + "abcdefghijklmnopqrstuvwxyz0123456789")
        .chars()
        .mapToObj(Character::toString)
        .filter(key -> key.matches("[a-z0-9]"))
        .filter(
            key -> others.stream().noneMatch(each -> key.equalsIgnoreCase(each.key().orElse(""))))
        .findFirst();
  }
}
