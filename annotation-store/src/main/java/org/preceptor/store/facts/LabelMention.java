package org.preceptor.store.facts;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A place where a clause names something, and what it says of it. The cues follow NegEx (Chapman et
 * al., 2001). Where they leave doubt, the clause says nothing.
 */
record LabelMention(String before, String words, String after) {
  /** What is said of the whole case. */
  enum Stance {
    AFFIRMED,
    DENIED,
    NEITHER
  }

  private static final Pattern CLAUSE_END =
      Pattern.compile(
          "[;()]|:(?!\\d)|\\b(?:but|although|though|while|whereas|which|because)\\b"
              + "|,(?= (?:and|so|the|there|no|it|i)\\b)| and (?=there |no |the \\w+ w(?:as|ere) )");
  private static final Pattern ADVICE =
      Pattern.compile(
          "^(?:if|always|never|do|don't|next time|in future|aim|try|use(?!"
              + " of)|keep|take|practi[sc]e|avoid|consider|remember|check|ensure|make"
              + " sure|be|watch)\\b");
  private static final Pattern SUPPOSED =
      cue(
          "should|would|could(?! not)|might|may|must|can|will|if|whether|suggest|recommend|avoid"
              + "|avoiding|prevent\\w*|risk\\w*|(?:check|inspect|look|watch|read)\\w* for|in case");
  private static final Pattern GENERAL =
      Pattern.compile("^(?: \\w+)? (?:should|would|could(?! not)|might|may|must|can|is|are)\\b");
  private static final Pattern NEGATOR =
      Pattern.compile(
          "\\b(?:at no (?:point|time|stage)|no|neither|nor|without|free (?:of|from)|absence of"
              + "|avoided|not|never|failed to|unable to)\\b|n't\\b");
  private static final Pattern VERBAL = Pattern.compile("not|never|n't|failed to|unable to");

  /** Between "not" and the name, these leave it denied. "Did not notice the bleeding" does not. */
  private static final Pattern OCCURRING =
      Pattern.compile(
          "(?: (?:us(?:e|ed)|need(?:ed)?|required?|see|cause|encounter|achieved?|obtain(?:ed)?"
              + "|establish(?:ed)?|have|had|to|be|any|an?|the))* ");

  private static final Pattern DENIED_AFTER =
      Pattern.compile(
          "^(?: [\\w-]+){0,4}?(?:(?: not| never|n't)(?: been| be)?"
              + " (?:used|needed|required|necessary"
              + "|employed|deployed|seen|observed|noted|encountered|occur(?:red)?|happen(?:ed)?"
              + "|achieved|obtained|established|reached|demonstrated|performed)| w(?:as|ere)"
              + " (?:avoided|absent|unnecessary))\\b");
  private static final Pattern OF_A_KIND =
      cue(
          "further|more|other|major|significant|serious|active|heavy|excessive|undue|ongoing|much"
              + "|enough|properly|correctly|well|was|were(?! \\w+$)");
  private static final Pattern OF_A_PART =
      Pattern.compile(
          "\\b(?:during|after|until|when|from|near|for|at|in|on|to)\\b(?!"
              + " (?:any|all|no|start|be|(?:the|this) (?:whole"
              + " )?(?:case|operation|procedure))\\b)");
  private static final Pattern THE_WHOLE = cue("case|operation|procedure|cholecystectomy|drill");
  private static final Pattern COUNTED =
      Pattern.compile(
          "\\b(single|%s)(?: (?:separate|distinct|small|minor|episodes?|instances?|of))* $"
              .formatted(Numerals.ANY));
  private static final Pattern COUNTED_WITHIN = Pattern.compile("(" + Numerals.ANY + ")");
  private static final Pattern REPEATED =
      Pattern.compile(
          "\\b((?<!at )once(?! (?:the|it|more|again)\\b)|twice|thrice|%s(?= (?:times|occasions?)))\\b"
              .formatted(Numerals.ANY));
  private static final Pattern ROUGHLY = cue("than|least|most|about|or");

  /** The mentions in a lower-case sentence, unless that gives advice. */
  static Stream<LabelMention> in(String sentence, Pattern name) {
    return !has(name, sentence) || has(ADVICE, sentence)
        ? Stream.empty()
        : CLAUSE_END
            .splitAsStream(sentence)
            .flatMap(
                clause ->
                    name.matcher(clause)
                        .results()
                        .map(
                            found ->
                                new LabelMention(
                                    clause.substring(0, found.start()),
                                    found.group(),
                                    clause.substring(found.end()))));
  }

  /** Whether a lower-case sentence advises or supposes, and so reports nothing. */
  static boolean isAdvice(String sentence) {
    return ADVICE.matcher(sentence).find() || has(SUPPOSED, sentence.replace("would rate", ""));
  }

  Stance stance() {
    if (has(SUPPOSED, before) || has(GENERAL, after)) {
      return Stance.NEITHER;
    }
    Optional<MatchResult> negator = NEGATOR.matcher(before).results().reduce((a, last) -> last);
    if (negator.isPresent()) {
      return stanceAfter(negator.get().group(), before.substring(negator.get().end()));
    }
    return has(NEGATOR, words) || has(DENIED_AFTER, after) ? denial("") : Stance.AFFIRMED;
  }

  /** Whether it speaks of only one place or time, as "no bleeding from the liver" does. */
  boolean isPartial() {
    return has(OF_A_PART, after.replaceAll("on \\w+ occasions?", ""))
        || OF_A_PART.matcher(before.strip()).lookingAt();
  }

  /** How many times it is said to have happened. Stones are counted, but not by the spill. */
  Optional<Integer> count() {
    if (has(ROUGHLY, before + after)) {
      return Optional.empty();
    }
    return numeral(REPEATED, after.replaceFirst(" and .*", ""))
        .or(
            () ->
                words.matches(".*(?:stone|clips).*")
                    ? Optional.empty()
                    : numeral(COUNTED, before).or(() -> numeral(COUNTED_WITHIN, words)));
  }

  String clause() {
    return before + words + after;
  }

  private Stance stanceAfter(String negator, String between) {
    if (VERBAL.matcher(negator).matches() && !OCCURRING.matcher(between).matches()) {
      return between.endsWith(" the ") ? Stance.AFFIRMED : Stance.NEITHER;
    }
    if (negator.equals("without") && !has(THE_WHOLE, before)) {
      return Stance.NEITHER;
    }
    return denial(negator.startsWith("at no") ? "" : between);
  }

  private Stance denial(String between) {
    return isPartial()
            || has(OF_A_KIND, between)
            || after.matches(".*\\b(?:well|enough|\\w+ly)\\W*")
        ? Stance.NEITHER
        : Stance.DENIED;
  }

  private static Optional<Integer> numeral(Pattern pattern, String text) {
    return pattern.matcher(text).results().findFirst().map(n -> (int) Numerals.valueOf(n.group(1)));
  }

  private static boolean has(Pattern cue, String text) {
    return cue.matcher(text).find();
  }

  private static Pattern cue(String words) {
    return Pattern.compile("\\b(?:" + words + ")\\b");
  }
}
