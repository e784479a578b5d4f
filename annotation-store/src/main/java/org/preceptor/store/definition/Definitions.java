package org.preceptor.store.definition;

import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.text.TextFile;

/** Finds a procedure or a rubric by its built-in name, or in a user's file. */
public final class Definitions {
  private static final List<String> PROCEDURES =
      resource("procedures/index.txt").text().lines().toList();
  private static final List<String> RUBRICS =
      List.of("osats", "goals", "gears", "aixsuture", "jigsaws");

  private Definitions() {}

  /** A built-in procedure, such as {@code cholecystectomy}, or the one in the file of this path. */
  public static Procedure procedure(String nameOrFile) {
    return withBuiltInLanes(ProcedureFile.read(locate(nameOrFile, "procedure", PROCEDURES)));
  }

  /**
   * Every version of a built-in procedure has its lanes, after any of its own. A lane of its own
   * with the same id, or with one of the same labels, takes a built-in one's place. Its checks, and
   * the word on how it is filmed, come likewise.
   */
  public static Procedure withBuiltInLanes(Procedure procedure) {
    if (!PROCEDURES.contains(procedure.id())) {
      return procedure;
    }
    Procedure builtIn = ProcedureFile.read(locate(procedure.id(), "procedure", PROCEDURES));
    Stream<Lane> lacking =
        builtIn.lanes().stream()
            .filter(
                lane ->
                    procedure.lanes().stream()
                        .noneMatch(
                            own -> Names.looseKey(own.id()).equals(Names.looseKey(lane.id()))))
            .filter(
                lane ->
                    lane.labels().stream().allMatch(label -> procedure.laneLabel(label).isEmpty()));
    Stream<Lane> own =
        procedure.lanes().stream()
            .map(lane -> builtIn.lane(lane.id()).map(lane::guidedBy).orElse(lane));
    Stream<SafetyCheck> checks =
        builtIn.checks().stream()
            .filter(check -> procedure.phase(check.precedes()).isPresent())
            .filter(
                check ->
                    procedure.checks().stream()
                        .noneMatch(
                            other ->
                                Names.looseKey(other.id()).equals(Names.looseKey(check.id()))));
    return procedure.with(
        Stream.concat(own, lacking).toList(),
        Stream.concat(procedure.checks().stream(), checks).toList(),
        procedure.endoscopic().or(builtIn::endoscopic));
  }

  /**
   * The built-in procedure that took the place of one of its own versions. They have the same
   * phases, since a release only ever rewords one.
   */
  public static Optional<Procedure> successorOf(String id, int version) {
    return Optional.of(id)
        .filter(PROCEDURES::contains)
        .map(Definitions::procedure)
        .filter(builtIn -> version < builtIn.version());
  }

  /** A built-in rubric, such as {@code osats}, or the one in the file of this path. */
  public static Rubric rubric(String nameOrFile) {
    return RubricFile.read(locate(nameOrFile, "rubric", RUBRICS));
  }

  public static List<Procedure> builtInProcedures() {
    return PROCEDURES.stream().map(Definitions::procedure).toList();
  }

  public static List<Rubric> builtInRubrics() {
    return RUBRICS.stream().map(Definitions::rubric).toList();
  }

  private static TextFile locate(String nameOrFile, String kind, List<String> builtIn) {
    String name = Names.key(nameOrFile);
    if (builtIn.contains(name)) {
      return resource(kind + "s/" + name + ".json");
    }
    if (!Files.isRegularFile(Path.of(nameOrFile))) {
      throw new BadInputException(
          "\"%s\" is neither a file nor a built-in %s (%s)."
              .formatted(nameOrFile, kind, String.join(", ", builtIn)));
    }
    return TextFile.read(Path.of(nameOrFile));
  }

  private static TextFile resource(String name) {
    URL file =
        Objects.requireNonNull(
            Definitions.class.getResource("/org/preceptor/resources/" + name), name);
    return TextFile.decode(name, Uncheck.get(() -> IOUtils.toByteArray(file)));
  }
}
