package org.preceptor.store.domain;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The sentences of a draft that state a score, as opposed to a count, a length or a time. */
final class ScoreSentences {
  private static final String NUMBER =
      "(?<![\\w.]|\\d:)(?:\\d{1,3}(?:[.,]\\d+)?|zero|one|two|three|four|five|six|seven|eight|nine"
          + "|ten)(?!\\w|[:.,]\\d)";

  /** No noun follows, as one does in "2 of 6 pegs". */
  private static final String BARE =
      "(?=\\s*(?:$|[^\\w\\s%°-]|-\\s|(?:for|on|in|and|but|with|as|because|overall|points?)\\b))";

  private static final Pattern SCORE =
      Pattern.compile(
          String.join(
                  "|",
                  "# ?(?:/|of|out of) ?#~",
                  "\\b(?:scor(?:e[ds]?|ing)|rat(?:e[ds]?|ings?)|grade[ds]?|overall)\\b"
                      + "[^\\d.;]{0,40}?(?=\\d)#~",
                  "\\b(?:scor(?:e[ds]?|ing)|rat(?:e[ds]?|ings?)|grade[ds]?)(?: of| as| is| was)?"
                      + "(?: an?)? #~",
                  "(?:[:=(]|\\b(?:is|was|an?) )\\s*(?=\\d)#~",
                  "(?=\\d)# points?\\b")
              .replace("#", NUMBER)
              .replace("~", BARE),
          Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);

  private ScoreSentences() {}

  static String removedFrom(String text) {
    return Sentences.SENTENCE
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(sentence -> !SCORE.matcher(sentence).find())
        .collect(Collectors.joining())
        .strip();
  }
}
