package org.preceptor.store.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Track;

/**
 * One version of a kind of operation: its phases, and HTT-Net's three levels of description.
 *
 * @param lanes what can be marked. No label is in two, so that a label finds its own lane.
 * @param endoscopic whether it is filmed inside the body; absent if the pictures alone must tell
 * @param describedBy who wrote the descriptions, and whether a surgeon has reviewed them
 * @param synthetic whether its videos are generated rather than recorded
 */
public record Procedure(
    String id,
    int version,
    String name,
    List<Phase> phases,
    List<Transition> transitions,
    List<Unit> units,
    List<Lane> lanes,
    List<SafetyCheck> checks,
    Optional<Boolean> endoscopic,
    String describedBy,
    boolean synthetic)
    implements Definition {
  public static final int MAX_PHASES = 200;

  public Procedure {
    id = Names.checked(id, "A procedure's id");
    name = Names.checked(name, "A procedure's name");
    phases = List.copyOf(phases);
    transitions = List.copyOf(transitions);
    units = List.copyOf(units);
    lanes = List.copyOf(lanes);
    checks = List.copyOf(checks);
    if (version < 1) {
      throw new BadInputException("A procedure's version is a whole number from 1 up.");
    }
    if (phases.isEmpty() || phases.size() > MAX_PHASES) {
      throw new BadInputException(
          "A procedure has 1 to %d phases, not %d.".formatted(MAX_PHASES, phases.size()));
    }
    Names.requireDistinct(phases.stream().map(Phase::id), "phase");
    Names.requireDistinct(phases.stream().flatMap(phase -> phase.key().stream()), "key");
    Names.requireDistinct(transitions.stream().map(Transition::name), "transition");
    Names.requireDistinct(units.stream().map(Unit::name), "instrument or structure");
    Names.requireDistinct(
        Stream.concat(
            Stream.of(Lane.COMMENTS, Lane.OPERATOR, Lane.CHECKS), lanes.stream().map(Lane::id)),
        "lane");
    Names.requireDistinct(checks.stream().map(SafetyCheck::id), "check");
    Names.requireDistinct(lanes.stream().flatMap(lane -> lane.labels().stream()), "label");
    for (Transition step : transitions) {
      requireKnown(phases, List.of(step.from(), step.to()), "transition", step.name());
    }
    for (Unit unit : units) {
      requireKnown(phases, unit.phases(), "instrument or structure", unit.name());
    }
  }

  /** One with no checks, which does not say how it is filmed. */
  public Procedure(
      String id,
      int version,
      String name,
      List<Phase> phases,
      List<Transition> transitions,
      List<Unit> units,
      List<Lane> lanes,
      String describedBy,
      boolean synthetic) {
    this(
        id,
        version,
        name,
        phases,
        transitions,
        units,
        lanes,
        List.of(),
        Optional.empty(),
        describedBy,
        synthetic);
  }

  /** One with no lanes either. */
  public Procedure(
      String id,
      int version,
      String name,
      List<Phase> phases,
      List<Transition> transitions,
      List<Unit> units,
      String describedBy,
      boolean synthetic) {
    this(id, version, name, phases, transitions, units, List.of(), describedBy, synthetic);
  }

  public Procedure withLanes(List<Lane> others) {
    return with(others, checks, endoscopic);
  }

  /** With other lanes and checks, and another word on how it is filmed. */
  public Procedure with(
      List<Lane> otherLanes, List<SafetyCheck> otherChecks, Optional<Boolean> inBody) {
    return new Procedure(
        id,
        version,
        name,
        phases,
        transitions,
        units,
        otherLanes,
        otherChecks,
        inBody,
        describedBy,
        synthetic);
  }

  /** The next version, with a lane added or in the place of the one that has its id. */
  public Procedure revisedWith(Lane lane) {
    List<Lane> all = new ArrayList<>(lanes);
    all.replaceAll(each -> each.id().equals(lane.id()) ? lane : each);
    if (!all.contains(lane)) {
      all.add(lane);
    }
    return new Procedure(
        id,
        version + 1,
        name,
        phases,
        transitions,
        units,
        all,
        checks,
        endoscopic,
        describedBy,
        synthetic);
  }

  /**
   * Its own lanes, and then those of a review, which teach no model: stills, comments, takeovers.
   */
  public List<Lane> allLanes() {
    List<String> stills =
        checks.stream()
            .flatMap(check -> check.views().stream().map(view -> check.still(view).label()))
            .toList();
    List<Lane> ofChecks =
        stills.isEmpty() ? List.of() : List.of(new Lane(Lane.CHECKS, "Safety checks", stills));
    return Stream.of(lanes, ofChecks, Lane.FEEDBACK).flatMap(List::stream).toList();
  }

  public Optional<Lane> lane(String laneId) {
    return allLanes().stream().filter(lane -> lane.id().equals(laneId)).findFirst();
  }

  public Optional<SafetyCheck> safetyCheck(String checkId) {
    return checks.stream().filter(check -> check.id().equals(checkId)).findFirst();
  }

  /** The labels of its own lanes, in order. */
  public List<LaneLabel> laneLabels() {
    return lanes.stream().flatMap(lane -> lane.laneLabels().stream()).toList();
  }

  /** The label that a unit or a file means by a name, whatever its case, spaces or punctuation. */
  public Optional<LaneLabel> laneLabel(String anyName) {
    String key = Names.looseKey(anyName);
    return laneLabels().stream()
        .filter(each -> Names.looseKey(each.label()).equals(key))
        .findFirst();
  }

  /** The phases' ids, in order. */
  public List<String> phaseIds() {
    return phases.stream().map(Phase::id).toList();
  }

  public Optional<Phase> phase(String phaseId) {
    return phases.stream().filter(phase -> phase.id().equals(phaseId)).findFirst();
  }

  @Override
  public List<String> labels() {
    return phaseIds();
  }

  /** A version with the same phase ids does, whatever else was reworded. */
  @Override
  public boolean poolsWith(Definition other) {
    return other instanceof Procedure procedure
        && id.equals(procedure.id)
        && Set.copyOf(phaseIds()).equals(Set.copyOf(procedure.phaseIds()));
  }

  @Override
  public Procedure counterpartIn(Case subject) {
    return subject.procedure();
  }

  @Override
  public Case governing(Case subject) {
    return subject.withProcedure(this);
  }

  /** Refuses a track that uses a phase which this procedure lacks. */
  public void check(Track track) {
    for (Segment segment : track.segments()) {
      if (phase(segment.phase()).isEmpty()) {
        throw new BadInputException(
            "\"%s\" is not a phase of %s.".formatted(segment.phase(), name));
      }
    }
  }

  /** Refuses marks with a label that this procedure's lanes lack. */
  public void check(MarkSet marks) {
    List<String> lacking = lacking(marks);
    if (!lacking.isEmpty()) {
      throw new BadInputException(
          "The lanes of %s lack what is marked: %s."
              .formatted(title(), String.join(", ", lacking)));
    }
  }

  /** Refuses ratings of a phase, a check or a criterion that this procedure lacks. */
  public void check(Debrief debrief) {
    List<String> lacking = lacking(debrief);
    if (!lacking.isEmpty()) {
      throw new BadInputException(
          "%s lacks what is rated: %s.".formatted(title(), String.join(", ", lacking)));
    }
  }

  public boolean fits(Debrief debrief) {
    return lacking(debrief).isEmpty();
  }

  public boolean fits(MarkSet marks) {
    return lacking(marks).isEmpty();
  }

  boolean fits(String checkId, CheckRating rating) {
    return safetyCheck(checkId)
        .filter(check -> check.criterionNames().containsAll(rating.points().keySet()))
        .isPresent();
  }

  private List<String> lacking(Debrief debrief) {
    return Stream.concat(
            debrief.autonomy().phases().keySet().stream().filter(each -> phase(each).isEmpty()),
            debrief.checks().keySet().stream().filter(each -> !fits(each, debrief.rating(each))))
        .toList();
  }

  private List<String> lacking(MarkSet marks) {
    Set<LaneLabel> known =
        allLanes().stream().flatMap(lane -> lane.laneLabels().stream()).collect(Collectors.toSet());
    return marks.labels().stream()
        .filter(each -> !known.contains(each))
        .map(LaneLabel::label)
        .sorted()
        .toList();
  }

  private static void requireKnown(List<Phase> phases, List<String> ids, String kind, String name) {
    List<String> known = phases.stream().map(Phase::id).toList();
    for (String id : ids) {
      if (!known.contains(id)) {
        throw new BadInputException(
            "The %s \"%s\" names the phase \"%s\", but the phases are %s."
                .formatted(kind, name, id, String.join(", ", known)));
      }
    }
  }
}
