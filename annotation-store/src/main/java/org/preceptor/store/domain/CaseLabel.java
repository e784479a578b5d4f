package org.preceptor.store.domain;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What people call a case, such as {@code video01}. It is safe as part of a file name on every
 * platform and in a list of cases. Labels sort naturally: {@code video2} precedes {@code video10}.
 */
public record CaseLabel(String text) implements Comparable<CaseLabel> {
  private static final Pattern RESERVED = Pattern.compile("[/\\\\:*?\"<>|,]|\\.{2,}");

  private static final int MOST_NAMED = 5;

  public CaseLabel {
    text = Names.checked(text, "A case's id");
    Matcher reserved = RESERVED.matcher(text);
    if (reserved.find()) {
      throw new BadInputException(
          "The case id \"%s\" contains \"%s\", which file names or lists of cases cannot hold."
              .formatted(text, reserved.group()));
    }
  }

  /** The label for a name that was not chosen as one, with reserved characters made into "_". */
  public static CaseLabel from(String name) {
    return new CaseLabel(RESERVED.matcher(name).replaceAll("_"));
  }

  /** The first few of a list, and how many more there are. */
  public static String some(List<CaseLabel> labels) {
    String first = labels.stream().limit(MOST_NAMED).map(CaseLabel::text).collect(joining(", "));
    return labels.size() > MOST_NAMED
        ? first + " and " + (labels.size() - MOST_NAMED) + " more"
        : first;
  }

  /** Equal for labels that name the same case: letter case does not tell cases apart. */
  public String key() {
    return Names.key(text);
  }

  @Override
  public int compareTo(CaseLabel other) {
    return Names.compareNaturally(text, other.text);
  }

  @Override
  public String toString() {
    return text;
  }
}
