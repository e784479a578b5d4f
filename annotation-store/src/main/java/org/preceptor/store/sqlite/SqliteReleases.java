package org.preceptor.store.sqlite;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.api.CaseStore;
import org.preceptor.store.api.ReleaseStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.benchmark.TestCases;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.Sha256;

final class SqliteReleases implements ReleaseStore {
  private final Database database;
  private final CaseStore cases;
  private final Clock clock;

  SqliteReleases(Database database, CaseStore cases, Clock clock) {
    this.database = database;
    this.cases = cases;
    this.clock = clock;
  }

  @Override
  public List<Release.Summary> all() {
    return database.texts("SELECT summary FROM releases ORDER BY sequence").stream()
        .map(text -> Documents.read(text, Release.Summary.class))
        .toList();
  }

  @Override
  public Release require(String name) {
    return database.read(
        sql -> {
          Release.Summary summary = find(name).orElseThrow(() -> unknown(name));
          String protocol = protocol(sql, name);
          List<String> members = members(sql, name, List.of(Release.Side.values()));
          if (!checksum(protocol, members).equals(summary.checksum())) {
            throw new BadInputException(
                "The release %s no longer matches its checksum. Restore the project from a backup."
                    .formatted(summary.name()));
          }
          return new Release(summary, thaw(protocol, members, cases.all()));
        });
  }

  @Override
  public TestCases testCases() {
    return database.read(
        sql -> {
          List<Release.Summary> releases = all();
          List<Case> now = releases.isEmpty() ? List.of() : cases.all();
          Map<String, List<Case>> tested = new LinkedHashMap<>();
          releases.forEach(each -> tested.put(each.name(), tested(sql, each.name(), now)));
          return new TestCases(tested);
        });
  }

  @Override
  public Release.Summary freeze(String name, SplitRule rule, List<Release.Member> members) {
    List<Release.Member> ordered =
        members.stream()
            .sorted(Comparator.comparing(each -> each.work().subject().label()))
            .toList();
    String protocol =
        Documents.write(
            FrozenCase.Protocol.of(
                rule, ordered.stream().map(each -> each.work().subject()).toList()));
    List<String> documents = ordered.stream().map(FrozenCase::of).map(Documents::write).toList();
    Release.Summary summary =
        new Release.Summary(
            Release.checkedName(name),
            checksum(protocol, documents),
            clock.instant(),
            rule,
            ordered.stream()
                .collect(Collectors.toMap(Release.Member::side, any -> 1, Integer::sum)));
    database.update(
        sql -> {
          if (find(name).isPresent()) {
            throw new BadInputException(
                "There is already a release \"%s\", and releases never change. Choose another name."
                    .formatted(summary.name()));
          }
          sql.execute(
              "INSERT INTO releases (name_key, summary, protocol) VALUES (?, ?, ?)",
              Names.key(name),
              Documents.write(summary),
              protocol);
          for (int position = 0; position < ordered.size(); position++) {
            sql.execute(
                "INSERT INTO release_cases VALUES (?, ?, ?, ?)",
                Names.key(name),
                position,
                ordered.get(position).side(),
                documents.get(position));
          }
        });
    return summary;
  }

  @Override
  public List<String> holding(CaseId id) {
    return database.texts(
        """
        SELECT summary ->> 'name' FROM releases WHERE name_key IN
          (SELECT release_key FROM release_cases WHERE instr(document, ?))
        ORDER BY sequence
        """,
        id.toString());
  }

  @Override
  public void erase(String name) {
    database.update(
        sql -> {
          sql.execute("DELETE FROM release_cases WHERE release_key = ?", Names.key(name));
          sql.execute("DELETE FROM releases WHERE name_key = ?", Names.key(name));
        });
    database.scrub();
  }

  private Optional<Release.Summary> find(String name) {
    return all().stream().filter(each -> Names.key(each.name()).equals(Names.key(name))).findAny();
  }

  private BadInputException unknown(String name) {
    List<String> names = all().stream().map(Release.Summary::name).toList();
    return new BadInputException(
        "There is no release \"%s\". %s"
            .formatted(
                name,
                names.isEmpty()
                    ? "Freeze one under Research (preceptor release freeze)."
                    : "The project has: " + String.join(", ", names) + "."));
  }

  /** A trainee's name may have been corrected since, so both spellings count. */
  private static List<Case> tested(Handle sql, String name, List<Case> now) {
    List<Case> frozen =
        thaw(protocol(sql, name), members(sql, name, List.of(Release.Side.TEST)), now).stream()
            .map(each -> each.work().subject())
            .toList();
    Set<CaseId> ids = frozen.stream().map(Case::id).collect(Collectors.toSet());
    return Stream.concat(frozen.stream(), now.stream().filter(each -> ids.contains(each.id())))
        .toList();
  }

  private static List<Release.Member> thaw(String protocol, List<String> members, List<Case> now) {
    FrozenCase.Protocol shared = Documents.read(protocol, FrozenCase.Protocol.class);
    Map<String, Path> places = new HashMap<>();
    now.forEach(each -> each.parts().forEach(part -> places.put(part.fingerprint(), part.path())));
    return members.stream().map(document -> FrozenCase.thaw(document, shared, places)).toList();
  }

  private static String protocol(Handle sql, String name) {
    return sql.select("SELECT protocol FROM releases WHERE name_key = ?", Names.key(name))
        .mapTo(String.class)
        .one();
  }

  private static List<String> members(Handle sql, String name, List<Release.Side> sides) {
    return sql.createQuery(
            """
            SELECT document FROM release_cases
            WHERE release_key = :key AND side IN (<sides>) ORDER BY position
            """)
        .bind("key", Names.key(name))
        .bindList("sides", sides)
        .mapTo(String.class)
        .list();
  }

  /** Of the stored text, so that it still holds when a later version reads more into a record. */
  private static String checksum(String protocol, List<String> members) {
    return Sha256.of(Stream.concat(Stream.of(protocol), members.stream()).map(line -> line + "\n"));
  }
}
