package org.preceptor.store.sqlite;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.api.DefinitionStore;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Relabelling;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.json.Documents;

final class SqliteDefinitions implements DefinitionStore {
  private final Database database;
  private final VersionTable<Procedure> procedures =
      new VersionTable<>("procedure", Procedure.class, Definitions::withBuiltInLanes);
  private final VersionTable<Rubric> rubrics =
      new VersionTable<>("rubric", Rubric.class, UnaryOperator.identity());

  private record Labels(Map<String, String> labels) {}

  SqliteDefinitions(Database database) {
    this.database = database;
  }

  @Override
  public List<Procedure> procedures() {
    return database.read(procedures::newest);
  }

  @Override
  public List<Rubric> rubrics() {
    return database.read(rubrics::newest);
  }

  @Override
  public Optional<Procedure> procedure(String id, int version) {
    return database.read(sql -> procedures.find(sql, id, version));
  }

  @Override
  public Optional<Rubric> rubric(String id, int version) {
    return database.read(sql -> rubrics.find(sql, id, version));
  }

  @Override
  public void save(Procedure procedure) {
    database.update(sql -> procedures.save(sql, procedure.id(), procedure.version(), procedure));
  }

  @Override
  public void save(Rubric rubric) {
    database.update(sql -> rubrics.save(sql, rubric.id(), rubric.version(), rubric));
  }

  @Override
  public void save(Relabelling relabelling) {
    database.execute(
        "REPLACE INTO relabellings VALUES (?, ?, ?, ?, ?)",
        kind(relabelling.to()),
        relabelling.to().id(),
        relabelling.from().version(),
        relabelling.to().version(),
        Documents.write(new Labels(relabelling.labels())));
  }

  @Override
  public List<Relabelling> relabellings(Definition definition) {
    return database.read(
        sql ->
            sql.select(
                    """
                    SELECT from_version, to_version, document FROM relabellings
                    WHERE kind = ? AND id = ? ORDER BY from_version, to_version
                    """,
                    kind(definition),
                    definition.id())
                .map(
                    (row, context) ->
                        new Relabelling(
                            version(definition, row.getInt(1)).orElseThrow(),
                            version(definition, row.getInt(2)).orElseThrow(),
                            Documents.read(row.getString(3), Labels.class).labels()))
                .list());
  }

  private static String kind(Definition definition) {
    return definition instanceof Procedure ? "procedure" : "rubric";
  }

  Procedure procedure(Handle sql, String id, int version) {
    return procedures.find(sql, id, version).orElseThrow();
  }

  Rubric rubric(Handle sql, String id, int version) {
    return rubrics.find(sql, id, version).orElseThrow();
  }
}
