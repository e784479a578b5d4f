package org.preceptor.app.drill;

import java.util.List;

/** The model-written wording from which narratives are put together. */
final class Phrases {
  static final List<String> PRAISE =
      List.of("Ready for a harder drill.", "Keep this technique.", "Move on to a harder task.");

  private Phrases() {}

  static List<String> verdicts(int overall) {
    return switch (overall) {
      case 1 -> List.of("A very poor peg transfer.", "Very poor control throughout.");
      case 2 -> List.of("A weak peg transfer.", "Weak control overall.");
      case 3 -> List.of("A fair peg transfer.", "Fair control overall.");
      case 4 -> List.of("A good peg transfer.", "Good control overall.");
      default -> List.of("An excellent peg transfer.", "Excellent control throughout.");
    };
  }

  /** Ways to say each level of a fault, from none to the worst. */
  static List<List<String>> observations(Fault fault) {
    return switch (fault) {
      case TREMOR ->
          List.of(
              List.of("the tips were steady", "both graspers stayed steady", "the grip was steady"),
              List.of("the tips trembled slightly", "there was a slight tremor"),
              List.of("the tips trembled badly", "there was a marked tremor"));
      case WANDERING ->
          List.of(
              List.of("movements were direct", "each path was direct", "travel was direct"),
              List.of("movements wandered a little", "some paths wandered off line"),
              List.of("movements wandered widely", "paths wandered and overshot the target"));
      case HESITATION ->
          List.of(
              List.of("the work was fluent", "progress was fluent", "the pace stayed fluent"),
              List.of("the work was hesitant at times", "there were some hesitant pauses"),
              List.of("the work was very hesitant", "hesitant stops kept breaking the flow"));
      case DROPS ->
          List.of(
              List.of("every ring was held securely", "the rings were carried securely"),
              List.of("a ring was dropped once", "one ring was dropped and recovered"),
              List.of("a ring was dropped twice", "two dropped rings were recovered"),
              List.of("rings were dropped repeatedly", "rings were dropped again and again"));
      case ROUGHNESS ->
          List.of(
              List.of("contact was gentle", "the pegs were handled gently"),
              List.of("one rough contact bent a peg", "one peg was knocked roughly"),
              List.of("rough contact bent two pegs", "two pegs were knocked roughly"),
              List.of("rough contact bent several pegs", "several pegs were knocked roughly"));
      case IDLE_HAND ->
          List.of(
              List.of("both hands worked together", "both hands stayed in play"),
              List.of("the free hand hung back", "the free hand was partly idle"),
              List.of("the free hand was left idle", "one hand sat idle, far away"));
    };
  }

  static List<String> advice(Fault fault) {
    return switch (fault) {
      case TREMOR ->
          List.of("Practise holding the tips still.", "Brace the arms to calm the tips.");
      case WANDERING -> List.of("Practise the shortest path.", "Aim before each move.");
      case HESITATION -> List.of("Practise moving without stopping.", "Plan the next move early.");
      case DROPS -> List.of("Practise a firmer grip.", "Close the jaws fully before moving.");
      case ROUGHNESS -> List.of("Practise a lighter touch.", "Slow down near the pegs.");
      case IDLE_HAND -> List.of("Practise with the free hand.", "Keep the free hand close by.");
    };
  }
}
