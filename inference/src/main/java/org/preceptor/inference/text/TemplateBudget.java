package org.preceptor.inference.text;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;

/** Jinjava limits what a template prints, but not how long it runs or what it builds unseen. */
final class TemplateBudget {
  static final int MAX_CHARACTERS = 1 << 18;

  /** A step is a tag, an expression or a piece of text. */
  static final int MAX_STEPS = 10_000;

  /** The turns of an empty loop are no steps, so they have their own limit. */
  static final int MAX_RANGE = 20;

  private static final int MAX_BRACKETS = 50;

  private int steps;
  private boolean spent;

  /** Parsing comes before any step, so what would make it slow is refused unparsed. */
  static void requireModest(String template) {
    int depth = 0;
    for (int at = 0; at < template.length() && depth <= MAX_BRACKETS; at++) {
      depth =
          switch (template.charAt(at)) {
            case '(', '[', '{' -> depth + 1;
            case ')', ']', '}' -> Math.max(0, depth - 1);
            default -> depth;
          };
    }
    if (template.length() > MAX_CHARACTERS || depth > MAX_BRACKETS) {
      throw new IllegalArgumentException(
          "it is over the limit of 256 KB and %d levels of brackets".formatted(MAX_BRACKETS));
    }
  }

  void step(JinjavaInterpreter interpreter) {
    steps++;
    spent |=
        steps > MAX_STEPS
            || interpreter.getContext().values().stream()
                .anyMatch(value -> value instanceof String text && text.length() > MAX_CHARACTERS);
    requireUnspent();
  }

  /** Jinjava words the failure of a step in its own way, so ask again once it has ended. */
  void requireUnspent() {
    if (spent) {
      throw new IllegalStateException(
          "it runs beyond the limit of %d steps and 256 KB".formatted(MAX_STEPS));
    }
  }
}
