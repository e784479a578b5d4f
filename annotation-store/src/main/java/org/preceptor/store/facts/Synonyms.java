package org.preceptor.store.facts;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How English-speaking surgeons name the built-in labels. The wording is model-written. */
final class Synonyms {
  static final String COMPLICATIONS = "complications";

  private static final String SPILT = "(?:spil(?:l|ls|led|t|lage)|leak(?:s|ed|age)?|escaped)";
  private static final String HARMED = "(?:injur(?:y|ies|ed)|damaged?|transected|lacerated)";
  private static final String OPENED = "(?:perforat(?:ed|ions?)|punctured?|t[eo]a?r[ne]?|holed?)";

  /** Beside the label itself. {@code A ~ B} finds the two near each other, in either order. */
  private static final Map<String, List<String>> NAMES =
      Map.ofEntries(
          names("hook", "hook (?:diathermy|cautery|electrode)"),
          names("bipolar", "bipolar (?:forceps|diathermy)"),
          names("scissors", "shears", "endoshears"),
          names("clipper", "clip appli(?:er|cator)s?", "clips? ~ (?:applied|placed)"),
          names("irrigator", "irrigat(?:ed|ion)", "suction(?:ed)?", "sucker", "lavage", "washout"),
          names("specimen bag", "bag(?:s|ged)?", "endo-?(?:bag|catch)", "pouch"),
          names("stapler", "stapled"),
          names("loop ligature", "endo-?loops?"),
          names("bleeding", "bleeds?", "bled", "ha?emorrhages?", "ooz(?:e|ed|ing)"),
          names("bile spill", "bile(?! duct) ~ " + SPILT),
          names("stone spill", "(?:gall)?stones? ~ (?:" + SPILT + "|dropped|lost|fell)"),
          names("gallbladder perforation", "gall ?bladder(?! bed) ~ " + OPENED),
          names("appendix perforation", "appendix ~ " + OPENED),
          names(
              "clip problem",
              "clips? ~ (?:slipped|misplaced|dislodged|crossed|dropped|fell|misfired)"),
          names("thermal injury", "thermal " + HARMED, "burn(?:s|t|ed)?"),
          names("bile duct injury", "(?:(?:bile|hepatic) duct|cbd) ~ " + HARMED),
          names(
              "vascular or bowel injury",
              "(?:vascular|bowel|duodenum|colon|aorta|portal vein|hepatic artery) ~ " + HARMED),
          names("conversion", "converted", "laparotomy"),
          names("subtotal cholecystectomy", "subtotal", "partial cholecystectomy"),
          names("dropped ring", "rings? ~ (?:dropped|fell)"),
          names("knocked peg", "pegs? ~ (?:knocked|bent)"),
          names("critical view of safety", "critical view", "cvs"),
          names("takeover", "t(?:ake|akes|ook|aken|aking)[ -](?:over|control)"),
          names(COMPLICATIONS, "complication", "adverse events?", "incidents?"));

  /** Words that deny it, with no "no". */
  private static final Map<String, List<String>> OPPOSITES =
      Map.ofEntries(
          names("bleeding", "bloodless"),
          names("gallbladder perforation", "gall ?bladder ~ intact"),
          names("dropped ring", "(?:every ring|the rings) ~ securely"),
          names(COMPLICATIONS, "uneventful(?:ly)?", "uncomplicated"));

  private static final String NEAR = "(?: (?!and |or |with |without )[\\w'-]+){0,4}? ";

  private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

  private Synonyms() {}

  static Pattern of(String label) {
    return COMPILED.computeIfAbsent(label.toLowerCase(Locale.ROOT), Synonyms::compile);
  }

  private static Pattern compile(String name) {
    return anyOf(
        Stream.concat(
            Stream.of(Pattern.quote(name) + "s?"), NAMES.getOrDefault(name, List.of()).stream()));
  }

  static Optional<Pattern> opposite(String label) {
    return Optional.ofNullable(OPPOSITES.get(label.toLowerCase(Locale.ROOT)))
        .map(words -> anyOf(words.stream()));
  }

  /** Any of these names, word for word, and the longest where one holds another. */
  static String literally(Stream<String> names) {
    return names
        .map(name -> name.toLowerCase(Locale.ROOT))
        .sorted(Comparator.comparingInt(String::length).reversed())
        .map(name -> Pattern.quote(name).replace(" ", "\\E (?:the )?\\Q"))
        .collect(Collectors.joining("|", "(?<!\\w)(?:", ")(?!\\w)"));
  }

  private static Pattern anyOf(Stream<String> forms) {
    return Pattern.compile(
        forms.map(Synonyms::eitherOrder).collect(Collectors.joining("|", "\\b(?:", ")(?!\\w)")));
  }

  private static String eitherOrder(String form) {
    int gap = form.startsWith("\\Q") ? -1 : form.indexOf(" ~ ");
    if (gap < 0) {
      return form;
    }
    String first = form.substring(0, gap);
    String second = form.substring(gap + " ~ ".length());
    return first + NEAR + second + "|" + second + NEAR + first;
  }

  private static Map.Entry<String, List<String>> names(String label, String... forms) {
    return Map.entry(label, List.of(forms));
  }
}
