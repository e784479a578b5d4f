package org.preceptor.app.ui.project.definitions;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;

/** The fields of a procedure's lanes, each with its labels. */
final class LaneCards {
  private LaneCards() {}

  static Node of(ProcedureDraft draft) {
    return new ItemCards<>(
        "lane", draft.lanes, lane -> lane(draft, lane), draft::addLane, draft.lanes::remove);
  }

  private static Region lane(ProcedureDraft draft, ProcedureDraft.LaneRow lane) {
    return Parts.column(
        "card-lines",
        Parts.row(
            "first-line",
            ProcedureForm.named("Lane", lane.name()),
            Fields.tick("Ask how severe", lane.severity()),
            Fields.tick("Draw boxes", lane.box())),
        new ItemCards<>(
            "label",
            lane.labels(),
            LaneCards::label,
            () -> draft.addLabel(lane),
            lane.labels()::remove));
  }

  private static Region label(ProcedureDraft.LabelRow label) {
    return Parts.row(
        "first-line",
        Fields.wide(250, Fields.text("Label", "Label", label.name())),
        Fields.wide(52, Fields.text("Key", "Key", label.key())),
        Fields.growing(Fields.text("Description", "What is seen", label.description())));
  }
}
