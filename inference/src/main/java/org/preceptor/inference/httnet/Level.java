package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.preceptor.inference.api.ProcedureText;

/** The three levels of HTT-Net's semantic memory. */
enum Level {
  PHASES,
  TRANSITIONS,
  UNITS;

  /** The levels that a network's parts consult, of those for which the procedure has anything. */
  static List<Level> usedBy(HttNet.Parts parts, ProcedureText procedure) {
    int consulted = parts.tasCalib() ? 3 : parts.tasCon() ? 2 : 0;
    return Arrays.stream(values())
        .limit(Math.min(consulted, parts.levels()))
        .filter(level -> !level.names(procedure).isEmpty())
        .toList();
  }

  /** Its name among a model's weights. */
  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** What each of its descriptions is called. */
  List<String> names(ProcedureText procedure) {
    return switch (this) {
      case PHASES -> procedure.phases().stream().map(ProcedureText.Phase::id).toList();
      case TRANSITIONS ->
          procedure.transitions().stream().map(ProcedureText.Transition::name).toList();
      case UNITS -> procedure.units().stream().map(ProcedureText.Unit::name).toList();
    };
  }

  /** The texts to encode. Each begins with its name, so an empty description is still distinct. */
  List<String> texts(ProcedureText procedure) {
    List<String> names = names(procedure);
    return IntStream.range(0, names.size())
        .mapToObj(index -> names.get(index) + ": " + description(procedure, index))
        .toList();
  }

  private String description(ProcedureText procedure, int index) {
    return switch (this) {
      case PHASES -> procedure.phases().get(index).description();
      case TRANSITIONS -> procedure.transitions().get(index).description();
      case UNITS -> procedure.units().get(index).description();
    };
  }
}
