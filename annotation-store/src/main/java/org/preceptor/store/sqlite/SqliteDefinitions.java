package org.preceptor.store.sqlite;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.domain.DefinitionStore;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;

final class SqliteDefinitions implements DefinitionStore {
  private final Database database;
  private final VersionTable<Procedure> procedures =
      new VersionTable<>("procedure", Procedure.class);
  private final VersionTable<Rubric> rubrics = new VersionTable<>("rubric", Rubric.class);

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

  Procedure procedure(Handle sql, String id, int version) {
    return procedures.find(sql, id, version).orElseThrow();
  }

  Rubric rubric(Handle sql, String id, int version) {
    return rubrics.find(sql, id, version).orElseThrow();
  }
}
