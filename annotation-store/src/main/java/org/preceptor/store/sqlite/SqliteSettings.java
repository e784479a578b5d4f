package org.preceptor.store.sqlite;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.store.api.DefinitionStore;
import org.preceptor.store.api.SettingStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.ModelKind;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.timeline.Time;

final class SqliteSettings implements SettingStore {
  private static final String PROCEDURE = "procedure";
  private static final String RUBRIC = "rubric";

  private final Database database;
  private final DefinitionStore definitions;

  SqliteSettings(Database database, DefinitionStore definitions) {
    this.database = database;
    this.definitions = definitions;
  }

  @Override
  public Procedure defaultProcedure() {
    return chosen(PROCEDURE, definitions.procedures(), Procedure::id);
  }

  @Override
  public Rubric defaultRubric() {
    return chosen(RUBRIC, definitions.rubrics(), Rubric::id);
  }

  @Override
  public void setDefaults(Procedure procedure, Rubric rubric) {
    database.update(
        sql -> {
          definitions.save(procedure);
          definitions.save(rubric);
          sql.execute(
              "REPLACE INTO settings VALUES (?, ?), (?, ?)",
              PROCEDURE,
              procedure.id(),
              RUBRIC,
              rubric.id());
        });
  }

  @Override
  public Optional<String> currentModel(String procedureId, ModelKind kind) {
    return database.value(
        String.class,
        "SELECT model FROM current_models WHERE procedure_id = ? AND kind = ?",
        procedureId,
        kind);
  }

  @Override
  public void setCurrentModel(String procedureId, ModelKind kind, String model) {
    database.execute("REPLACE INTO current_models VALUES (?, ?, ?)", procedureId, kind, model);
  }

  @Override
  public Optional<String> previousModel(String procedureId, ModelKind kind) {
    return value(previous(procedureId, kind), String.class);
  }

  @Override
  public void setPreviousModel(String procedureId, ModelKind kind, String model) {
    put(previous(procedureId, kind), model);
  }

  @Override
  public Time leftAt(CaseId id, Author.Person rater) {
    return value(place(id, rater), Long.class).map(Time::new).orElse(Time.ZERO);
  }

  @Override
  public void setLeftAt(CaseId id, Author.Person rater, Time time) {
    put(place(id, rater), time.micros());
  }

  @Override
  public Optional<CaseId> lastCase(Author.Person rater) {
    return value(lastCaseOf(rater), String.class).map(CaseId::parse);
  }

  @Override
  public void setLastCase(Author.Person rater, CaseId id) {
    put(lastCaseOf(rater), id.toString());
  }

  private static String lastCaseOf(Author.Person rater) {
    return "last-case/" + Names.key(rater.name());
  }

  private <T> Optional<T> value(String name, Class<T> type) {
    return database.value(type, "SELECT value FROM settings WHERE name = ?", name);
  }

  private void put(String name, Object value) {
    database.execute("REPLACE INTO settings VALUES (?, ?)", name, value);
  }

  private static String previous(String procedureId, ModelKind kind) {
    return "previous-model/" + kind + "/" + procedureId;
  }

  private static String place(CaseId id, Author.Person rater) {
    return "left-at/" + id + "/" + Names.key(rater.name());
  }

  private <T> T chosen(String setting, List<T> candidates, Function<T, String> id) {
    return value(setting, String.class)
        .flatMap(value -> candidates.stream().filter(c -> id.apply(c).equals(value)).findFirst())
        .orElseThrow(() -> new BadInputException("The project has no default " + setting + "."));
  }
}
