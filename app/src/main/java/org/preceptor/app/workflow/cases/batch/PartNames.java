package org.preceptor.app.workflow.cases.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.VideoNames;
import org.preceptor.store.text.InputFiles;

/**
 * Recognises a recording that was cut into parts, by the names that recorders give them. A bare
 * counter, as in {@code VID001} and {@code VID002}, is not enough: it counts cases just as often.
 */
final class PartNames {
  /**
   * Some files that make one case.
   *
   * @param name what they have in common
   * @param hasGap whether their numbers show that a part is not among them
   */
  record Group(String name, List<Path> files, boolean hasGap) {}

  private record Part(Path file, String name, int number) {}

  /** Each has the groups {@code name} and {@code number}, and matches a whole stem. */
  private static final List<Pattern> FORMS =
      Stream.of(
              // chole_part2, chole - Pt 2 of 3, chole (seg02)
              "(?<name>.*?)[-_. (]*(?<!\\p{L})(?:part|pt|segment|seg|chapter|teil|partie|parte)[-_."
                  + " ]*(?<number>\\d{1,4})(?:[-_ ]*of[-_ ]*\\d+)?\\)?",
              // chole (2 of 3)
              "(?<name>.*?)[-_. (]+(?<number>\\d{1,3})[-_ ]*of[-_ ]*\\d+\\)?",
              // A stack's channel: ch1_video_002
              "(?<name>.*ch\\d_video)_(?<number>\\d{2,3})",
              // A DVD's title: VTS_01_2
              "(?<name>VTS_\\d\\d)_(?<number>[1-9])",
              // GoPro puts the chapter first: GH020417 follows GH010417, and GP010417 GOPR0417.
              "G[HXP](?<number>\\d\\d)(?<name>\\d{4})",
              "GOPR(?<number>)(?<name>\\d{4})",
              // A counter after the time at which recording began: 20260304_101500_002
              "(?<name>.*\\d{4}[-_.]?\\d\\d[-_.]?\\d\\d[-_T"
                  + " ]?\\d\\d[-_.]?\\d\\d[-_.]?\\d\\d)[-_.](?<number>\\d{1,4})",
              // A counter after a camera's own: VID001_002, DJI_0007_002
              "(?<name>(?:VID|MOV|MVI|MAH|DJI|REC|CLIP)_?\\d{3,5})[-_](?<number>\\d{2,3})")
          .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE))
          .toList();

  private PartNames() {}

  /** Every file once, in the order in which the groups' first files were given. */
  static List<Group> group(List<Path> files) {
    Map<List<String>, List<Part>> alike = new LinkedHashMap<>();
    for (Path file : files) {
      Part part = part(file);
      String extension = InputFiles.name(file).substring(stem(file).length());
      alike
          .computeIfAbsent(
              List.of(String.valueOf(file.getParent()), Names.key(part.name), Names.key(extension)),
              key -> new ArrayList<>())
          .add(part);
    }
    return alike.values().stream().flatMap(PartNames::groups).toList();
  }

  private static Stream<Group> groups(List<Part> alike) {
    List<Part> parts = alike.stream().sorted(Comparator.comparingInt(Part::number)).toList();
    Part first = parts.get(0);
    // "chole" beside "chole part 1" is the whole or something else, and not a part.
    boolean clash = parts.stream().map(Part::number).distinct().count() < parts.size();
    if (parts.size() == 1 || clash) {
      return parts.stream()
          .map(each -> new Group(stem(each.file), List.of(each.file), !clash && each.number > 1));
    }
    boolean gap =
        first.number > 1 || parts.get(parts.size() - 1).number - first.number >= parts.size();
    return Stream.of(new Group(name(first), parts.stream().map(Part::file).toList(), gap));
  }

  private static String name(Part first) {
    Path folder = first.file.getParent();
    if (first.name.isBlank() && folder != null && folder.getFileName() != null) {
      return InputFiles.name(folder);
    }
    return !first.name.isBlank() && stem(first.file).startsWith(first.name)
        ? first.name
        : stem(first.file);
  }

  /** A name with no number may be a first part, as some recorders number only the later ones. */
  private static Part part(Path file) {
    return FORMS.stream()
        .map(form -> form.matcher(stem(file)))
        .filter(Matcher::matches)
        .findFirst()
        .map(
            match ->
                new Part(file, match.group("name"), Integer.parseInt("0" + match.group("number"))))
        .orElseGet(() -> new Part(file, stem(file), 1));
  }

  private static String stem(Path file) {
    return VideoNames.stem(InputFiles.name(file));
  }
}
