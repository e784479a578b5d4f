package org.preceptor.app.ui.teach.lessons;

import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Sheet;

/** Asks for the teacher's own question, and its answer. */
final class QuestionSheet {
  private QuestionSheet() {}

  static Sheet of(ClipViewModel model) {
    TextField question = Parts.withId("own-question", Fields.text("The question", model.question));
    TextField answer = Parts.withId("own-answer", Fields.text("Its answer", model.answer));
    Button add = Parts.mainButton("add-question", "Add the question", model::addOwnQuestion);
    add.disableProperty().bind(model.question.isEmpty().or(model.answer.isEmpty()));
    answer.setOnAction(event -> add.fire());
    Button cancel = Parts.button("Cancel", () -> model.writing.set(false));
    Region card =
        Parts.column(
            "question",
            Parts.label("Stop at this frame and ask", "title"),
            Fields.captioned("The question", question),
            Fields.captioned("Its answer", answer),
            Parts.row("answers", cancel, add));
    return new Sheet(model.writing, card, question, cancel::fire);
  }
}
