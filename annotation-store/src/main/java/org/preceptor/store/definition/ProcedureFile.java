package org.preceptor.store.definition;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.domain.LabelGuide;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.domain.Unit;
import org.preceptor.store.text.TextFile;

/** The JSON form of a {@link Procedure}. */
final class ProcedureFile {
  private ProcedureFile() {}

  static Procedure read(TextFile file) {
    Field root =
        Field.root(file)
            .with(
                "id",
                "version",
                "name",
                "describedBy",
                "synthetic",
                "phases",
                "transitions",
                "units",
                "lanes",
                "checks",
                "endoscopic");
    List<Phase> phases = root.get("phases").list(ProcedureFile::phase);
    return root.build(
        () ->
            new Procedure(
                root.get("id").text(),
                root.get("version").integer(),
                root.get("name").text(),
                phases,
                root.list("transitions", ProcedureFile::transition),
                root.list("units", ProcedureFile::unit),
                root.list("lanes", ProcedureFile::lane),
                root.list("checks", field -> check(field, phases)),
                root.find("endoscopic").map(Field::flag),
                root.get("describedBy").text(),
                root.find("synthetic").map(Field::flag).orElse(false)));
  }

  private static Phase phase(Field field) {
    field.with("id", "name", "colour", "key", "description");
    return field.build(
        () ->
            new Phase(
                field.get("id").text(),
                field.get("name").text(),
                field.get("colour").text(),
                field.find("key").map(Field::text),
                field.get("description").text()));
  }

  private static Transition transition(Field field) {
    field.with("from", "to", "description");
    return field.build(
        () ->
            new Transition(
                field.get("from").text(), field.get("to").text(), field.get("description").text()));
  }

  private static Lane lane(Field field) {
    field.with("id", "name", "labels", "severity", "box");
    List<Field> labels = field.get("labels").list(Function.identity());
    return field.build(
        () ->
            new Lane(
                field.get("id").text(),
                field.get("name").text(),
                labels.stream()
                    .map(each -> (each.node().isObject() ? each.get("name") : each).text())
                    .toList(),
                labels.stream()
                    .filter(each -> each.node().isObject())
                    .map(ProcedureFile::guide)
                    .toList(),
                field.find("severity").map(Field::flag).orElse(false),
                field.find("box").map(Field::flag).orElse(false)));
  }

  private static LabelGuide guide(Field field) {
    field.with("name", "description", "key");
    return field.build(
        () ->
            new LabelGuide(
                field.get("name").text(),
                field.find("description").map(Field::text).orElse(""),
                field.find("key").map(Field::text)));
  }

  private static SafetyCheck check(Field field, List<Phase> phases) {
    field.with("id", "name", "precedes", "orEndOf", "views", "criteria");
    return field.build(
        () ->
            new SafetyCheck(
                field.get("id").text(),
                field.get("name").text(),
                phaseId(field.get("precedes"), phases),
                field.find("orEndOf").map(each -> phaseId(each, phases)),
                field.get("views").list(Field::text),
                field.get("criteria").list(ProcedureFile::criterion)));
  }

  private static SafetyCheck.Criterion criterion(Field field) {
    Field anchors = field.with("name", "anchors").get("anchors").with("0", "1", "2");
    return field.build(
        () ->
            new SafetyCheck.Criterion(
                field.get("name").text(),
                Stream.of("0", "1", "2").map(points -> anchors.get(points).text()).toList()));
  }

  private static String phaseId(Field field, List<Phase> phases) {
    List<String> known = phases.stream().map(Phase::id).toList();
    if (!known.contains(field.text())) {
      throw field.error(
          "\"%s\" is not one of the phases %s.".formatted(field.text(), String.join(", ", known)));
    }
    return field.text();
  }

  private static Unit unit(Field field) {
    field.with("name", "description", "phases");
    return field.build(
        () ->
            new Unit(
                field.get("name").text(),
                field.get("description").text(),
                field.get("phases").list(Field::text)));
  }
}
