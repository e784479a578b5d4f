package org.preceptor.app.ui.cases;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.workflow.cases.CaseForm;
import org.preceptor.store.domain.CaseDetails;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.sheets.CaseField;

/** A control for each of a case's details, for a form or for a row of a table. */
public final class CaseCells {
  /** What each difficulty looks like, a line to each. */
  static final String DIFFICULTIES =
      IntStream.range(0, CaseDetails.DIFFICULTY_ANCHORS.size())
          .mapToObj(index -> (index + 1) + "  " + CaseDetails.DIFFICULTY_ANCHORS.get(index))
          .collect(Collectors.joining("\n"));

  private final Map<CaseField, TextField> texts = new EnumMap<>(CaseField.class);
  private final ComboBox<String> procedure =
      Fields.choice(CaseField.PROCEDURE.title(), FXCollections.observableArrayList(), name -> name);
  private boolean showing;

  /** {@code onEdit} is told of the user's changes, and not of those made by {@link #show}. */
  public CaseCells(BiConsumer<CaseField, String> onEdit, Supplier<Stream<String>> trainees) {
    for (CaseField field : CaseField.values()) {
      ObservableValue<String> value = procedure.valueProperty();
      if (field != CaseField.PROCEDURE) {
        TextField text = Fields.text(field.title(), example(field), new SimpleStringProperty(""));
        texts.put(field, text);
        if (field == CaseField.TRAINEE) {
          NameCompletion.addTo(text, trainees);
        }
        if (field == CaseField.DIFFICULTY) {
          text.setTooltip(new Tooltip(DIFFICULTIES + "\nThis wording is model-written."));
        }
        value = text.textProperty();
      }
      value.subscribe(
          (was, now) -> {
            if (!showing) {
              onEdit.accept(field, now);
            }
          });
    }
  }

  /** A cell for each field, as wide as its column in a table. */
  public static List<Region> inColumns(Function<CaseField, Region> cell) {
    return Stream.of(CaseField.values())
        .map(field -> Fields.wide(width(field), cell.apply(field)))
        .toList();
  }

  public static Region heading(CaseField field) {
    return Parts.label(field == CaseField.YEAR ? "Year" : field.title(), "eyebrow");
  }

  public Control control(CaseField field) {
    TextField text = texts.get(field);
    return text == null ? procedure : text;
  }

  /** Leaves alone a cell that says this already, so that its caret stays where it is. */
  public void show(CaseForm form, List<Procedure> procedures, Map<CaseField, String> problems) {
    showing = true;
    List<String> names = procedures.stream().map(Procedure::name).toList();
    if (!names.equals(procedure.getItems())) {
      procedure.getItems().setAll(names);
    }
    procedure.setValue(form.get(CaseField.PROCEDURE));
    texts.forEach(
        (field, text) -> {
          if (!text.getText().equals(form.get(field))) {
            text.setText(form.get(field));
          }
        });
    for (CaseField field : CaseField.values()) {
      control(field).pseudoClassStateChanged(Styles.STATE_DANGER, problems.containsKey(field));
      control(field).setAccessibleHelp(problems.get(field));
    }
    showing = false;
  }

  private static double width(CaseField field) {
    return switch (field) {
      case ID, TRAINEE -> 140;
      case PROCEDURE -> 240;
      case DATE -> 110;
      case YEAR, DIFFICULTY -> 64;
    };
  }

  private static String example(CaseField field) {
    return switch (field) {
      case YEAR -> CaseDetails.YEARS.toString();
      case DATE -> "YYYY-MM-DD";
      case DIFFICULTY -> CaseDetails.DIFFICULTIES.toString();
      case ID, PROCEDURE, TRAINEE -> "";
    };
  }
}
