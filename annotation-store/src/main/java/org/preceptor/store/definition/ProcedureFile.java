package org.preceptor.store.definition;

import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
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
                "lanes");
    return root.build(
        () ->
            new Procedure(
                root.get("id").text(),
                root.get("version").integer(),
                root.get("name").text(),
                root.get("phases").list(ProcedureFile::phase),
                root.list("transitions", ProcedureFile::transition),
                root.list("units", ProcedureFile::unit),
                root.list("lanes", ProcedureFile::lane),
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
    field.with("id", "name", "labels");
    return field.build(
        () ->
            new Lane(
                field.get("id").text(),
                field.get("name").text(),
                field.get("labels").list(Field::text)));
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
