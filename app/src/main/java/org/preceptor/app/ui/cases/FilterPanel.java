package org.preceptor.app.ui.cases;

import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Names;

/** The filters, under the search box. */
final class FilterPanel extends VBox {
  FilterPanel(CaseFilters filters) {
    getStyleClass().add("filters");
    for (CaseFilters.Facet facet : filters.facets()) {
      ComboBox<String> box =
          Fields.choice(
              facet.title(),
              facet.choices(),
              value -> value.isEmpty() ? "Any " + Names.key(facet.title()) : value,
              facet.chosen());
      box.setMaxWidth(Double.MAX_VALUE);
      getChildren().add(box);
    }
    getChildren()
        .addAll(
            Parts.row("tight", day("From", filters.from), day("To", filters.to)),
            Parts.note(filters.problem(), "hint"));
  }

  private static Node day(String name, StringProperty value) {
    return Fields.growing(Fields.text(name + " date", name + " date", value));
  }
}
