package org.preceptor.store.sqlite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** One entry's revisions, as the graph of which was made from which. */
final class Lineage {
  private record Row(Optional<UUID> parent, List<UUID> absorbed) {}

  private final Map<UUID, Row> rows = new LinkedHashMap<>();
  private final Set<UUID> replaced = new HashSet<>();

  Lineage(Handle sql, String entryId) {
    sql.select(
            """
            SELECT id, parent_id, ancestors FROM revisions LEFT JOIN lineages ON revision_id = id
            WHERE entry_id = ? ORDER BY sequence
            """,
            entryId)
        .map(
            (row, context) ->
                Map.entry(
                    UUID.fromString(row.getString(1)),
                    new Row(
                        Optional.ofNullable(row.getString(2)).map(UUID::fromString),
                        Stream.ofNullable(row.getString(3))
                            .flatMap(String::lines)
                            .map(UUID::fromString)
                            .toList())))
        .forEach(each -> rows.put(each.getKey(), each.getValue()));
    for (Row row : rows.values()) {
      row.parent.ifPresent(replaced::add);
      replaced.addAll(row.absorbed);
    }
  }

  /** Notes ancestors beyond a revision's parent, which this project need not have. */
  static void record(Handle sql, UUID revision, Collection<UUID> ancestors) {
    sql.execute(
        "INSERT INTO lineages VALUES (?, ?)",
        revision.toString(),
        ancestors.stream().map(UUID::toString).collect(Collectors.joining("\n")));
  }

  boolean knows(UUID revision) {
    return rows.containsKey(revision) || replaced.contains(revision);
  }

  /** The revisions that no other was made from. */
  List<UUID> heads() {
    return rows.keySet().stream().filter(id -> !replaced.contains(id)).toList();
  }

  /** The last of these that the project has. */
  Optional<UUID> lastOf(Collection<UUID> revisions) {
    Set<UUID> wanted = Set.copyOf(revisions);
    return rows.keySet().stream().filter(wanted::contains).reduce((earlier, later) -> later);
  }

  List<UUID> ancestorsOf(UUID revision) {
    List<UUID> ancestors = new ArrayList<>();
    for (Row row = rows.get(revision); row != null; row = row.parent.map(rows::get).orElse(null)) {
      row.parent.ifPresent(ancestors::add);
      ancestors.addAll(row.absorbed);
    }
    return ancestors;
  }
}
