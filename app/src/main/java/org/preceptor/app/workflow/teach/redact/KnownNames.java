package org.preceptor.app.workflow.teach.redact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.app.workflow.teach.redact.Mention.Verdict;

/** Names and their codes, to be found in a text however they are capitalised or accented. */
final class KnownNames {
  /** Parts of a name that identify nobody, and that a title may well hold. */
  private static final Set<String> COMMON =
      Set.of(
          "trainee",
          "rater",
          "resident",
          "student",
          "surgeon",
          "fellow",
          "novice",
          "intermediate",
          "expert",
          "doctor",
          "dr",
          "prof",
          "professor",
          "mr",
          "mrs",
          "ms",
          "the",
          "and",
          "of",
          "de",
          "van",
          "von",
          "der",
          "al");

  /** {@code words} is how many the name has, so that "so on" is never taken for "Soon". */
  private record Known(String code, int words) {}

  private record Match(String code, int first, int last) {}

  private final Map<String, Known> bySpelling = new HashMap<>();
  private int longest;

  /** A spelling keeps the code that it was given first. */
  void learn(String name, String code) {
    String spelling = Prose.spelling(name);
    bySpelling.putIfAbsent(spelling, new Known(code, new Prose(name).size()));
    longest = Math.max(longest, spelling.length());
  }

  /** Learns whole names, in either order, and their parts. A part that two share is neither's. */
  void learnPeople(Map<String, String> codes) {
    Map<String, String> parts = new HashMap<>();
    codes.forEach(
        (name, code) -> {
          String spelling = Prose.spelling(name);
          if (spelling.length() > 1 && spelling.chars().anyMatch(Character::isLetter)) {
            learn(name, code);
          }
          List<String> own =
              Stream.of(name.split("[^\\p{L}\\p{M}]+"))
                  .filter(part -> part.length() > 1 && !COMMON.contains(part))
                  .toList();
          if (own.size() == 2) {
            learn(own.get(0) + " " + own.get(1), code);
            learn(own.get(1) + " " + own.get(0), code);
          }
          own.forEach(
              part ->
                  parts.merge(
                      part, code, (one, other) -> one.equals(other) ? one : Identifiers.SOMEBODY));
        });
    parts.forEach(this::learn);
  }

  List<TextSpan> in(String text) {
    Prose prose = new Prose(text);
    List<TextSpan> spans = new ArrayList<>();
    int next = 0;
    while (next < prose.size()) {
      Optional<Match> found = longestAt(prose, next).map(match -> extended(prose, match));
      found.ifPresent(match -> spans.add(judged(prose, match)));
      next = found.map(Match::last).orElse(next) + 1;
    }
    return spans;
  }

  private static TextSpan judged(Prose prose, Match match) {
    Verdict verdict = prose.judge(match.first, match.last);
    return new TextSpan(
        prose.startOfName(match.first),
        prose.end(match.last),
        verdict,
        Optional.of(match.code).filter(any -> verdict == Verdict.REPLACED));
  }

  /** Takes in further parts of the same name, as long as they are used as names too. */
  private Match extended(Prose prose, Match match) {
    int next = match.last + 1;
    if (next == prose.size() || !prose.gapBefore(next).matches(",? |-")) {
      return match;
    }
    return longestAt(prose, next)
        .filter(more -> more.code.equals(match.code))
        .filter(more -> prose.judge(more.first, more.last) != Verdict.ORDINARY)
        .map(more -> new Match(match.code, match.first, more.last))
        .orElse(match);
  }

  private Optional<Match> longestAt(Prose prose, int first) {
    Optional<Match> found = Optional.empty();
    StringBuilder spelling = new StringBuilder();
    int spaced = 1;
    for (int last = first; last < prose.size() && spelling.length() < longest; last++) {
      if (last > first && prose.gapBefore(last).chars().anyMatch(Character::isWhitespace)) {
        if (prose.breaksOffBefore(last)) {
          break;
        }
        spaced++;
      }
      Known known = bySpelling.get(spelling.append(prose.spelling(last)).toString());
      if (known != null && spaced <= known.words) {
        found = Optional.of(new Match(known.code, first, last));
      }
    }
    return found;
  }
}
