package org.preceptor.store.exchange;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.text.InputFiles;

/** A project's cases, by their ids and by the names of their videos. */
public final class CaseCatalogue {
  public static final CaseCatalogue EMPTY = new CaseCatalogue(List.of());

  /** A video that is copied into a project has this much of its fingerprint after its name. */
  private static final Pattern COPIED = Pattern.compile("(.+)-(\\p{XDigit}{8})");

  private final Map<String, CaseLabel> byId = new HashMap<>();
  private final Map<String, List<CasePart>> byStem = new HashMap<>();

  public CaseCatalogue(List<Case> cases) {
    for (Case each : cases) {
      byId.put(each.label().key(), each.label());
      Time start = Time.ZERO;
      long frame = 0;
      for (VideoPart video : each.parts()) {
        byStem
            .computeIfAbsent(Names.key(stemOf(video)), first -> new ArrayList<>())
            .add(new CasePart(each.label(), start, frame, Optional.of(video)));
        start = start.plus(video.duration());
        frame += video.frameCount();
      }
    }
  }

  /** The case of this id, as the project spells it. */
  public Optional<CaseLabel> find(CaseLabel id) {
    return Optional.ofNullable(byId.get(id.key()));
  }

  /** The videos of this stem, and the case of this id unless one of them is its own. */
  List<CasePart> called(String stem) {
    List<CasePart> videos = byStem.getOrDefault(Names.key(stem), List.of());
    Optional<CaseLabel> namesake =
        find(CaseLabel.from(stem)).filter(id -> videos.stream().noneMatch(each -> each.isOf(id)));
    return Stream.concat(namesake.map(CasePart::whole).stream(), videos.stream()).toList();
  }

  private static String stemOf(VideoPart video) {
    String stem = VideoNames.stem(InputFiles.name(video.path()));
    Matcher copied = COPIED.matcher(stem);
    return copied.matches() && video.fingerprint().startsWith(copied.group(2))
        ? copied.group(1)
        : stem;
  }
}
