package org.preceptor.inference.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** HTT-Net's three levels of description for one procedure. */
public record ProcedureText(List<Phase> phases, List<Transition> transitions, List<Unit> units) {
  public ProcedureText {
    phases = List.copyOf(phases);
    transitions = List.copyOf(transitions);
    units = List.copyOf(units);
  }

  /** What happens within a phase. */
  public record Phase(String id, String description) {}

  /** What changes between two phases, given by their ids. */
  public record Transition(String from, String to, String description) {
    /** The name that attention is reported under, such as "Reach to Lift". */
    public String name() {
      return from + " to " + to;
    }
  }

  /** An instrument, structure or action, with the ids of the phases in which it is expected. */
  public record Unit(String name, String description, List<String> phases) {
    public Unit {
      phases = List.copyOf(phases);
    }
  }

  /** With an earlier model's units first and in their order, and then those that it lacks. */
  public ProcedureText afterUnitsOf(ProcedureText earlier) {
    Map<String, Unit> byName = new LinkedHashMap<>();
    Stream.concat(earlier.units.stream(), units.stream())
        .forEach(unit -> byName.put(unit.name(), unit));
    return new ProcedureText(phases, transitions, List.copyOf(byName.values()));
  }

  /** The position of a phase among {@link #phases}. */
  public int indexOf(String phaseId) {
    for (int index = 0; index < phases.size(); index++) {
      if (phases.get(index).id().equals(phaseId)) {
        return index;
      }
    }
    throw new IllegalArgumentException("The procedure has no phase \"" + phaseId + "\"");
  }
}
