package org.preceptor.store.exchange;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.domain.Ambiguity;
import org.preceptor.store.domain.AmbiguityException;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.text.InputFiles;

/**
 * Finds the cases that one file's names mean. Recorders start again at VID001 on every card, so a
 * name may fit several, and two names may fit one. Neither is ever guessed at.
 */
public final class CaseNames {
  /** An address, and how surely it means the case that it was taken for. */
  private record Claim(VideoAddress address, int fit) {}

  private static final int ANSWERED = Integer.MAX_VALUE;

  private final CaseCatalogue cases;
  private final Path file;
  private final Mapping answers;
  private final Optional<CaseLabel> chosen;
  private final Map<String, CasePart> found = new HashMap<>();
  private final Map<String, Claim> claims = new HashMap<>();

  /**
   * The names in a file.
   *
   * @param chosen the one case that the user wants from it, if there is one
   */
  public CaseNames(CaseCatalogue cases, Path file, Answers answers, Optional<CaseLabel> chosen) {
    this.cases = cases;
    this.file = file;
    this.answers = answers.videos();
    this.chosen = chosen;
  }

  /** For a file that is read with no project. */
  public static CaseNames none() {
    return new CaseNames(CaseCatalogue.EMPTY, Path.of(""), Answers.NONE, Optional.empty());
  }

  /** The project's case of this id. */
  public Optional<CaseLabel> known(String id) {
    return id.isBlank() ? Optional.empty() : cases.find(CaseLabel.from(id));
  }

  /** What the cells under a heading mean: videos if it says so, and else ids before videos. */
  public Function<String, CasePart> under(String heading) {
    return Names.looseKey(heading).matches("(video|file).*") ? this::ofVideo : this::ofId;
  }

  /** The case of this id or, failing that, of this video. */
  public CasePart ofId(String name) {
    return known(name)
        .filter(id -> !VideoNames.isVideo(name) && answers.of(name).isEmpty())
        .map(CasePart::whole)
        .orElseGet(() -> ofVideo(name));
  }

  /** The case that has this video, or else a new one of its stem. */
  public CasePart ofVideo(String name) {
    return found.computeIfAbsent(name, first -> find(VideoAddress.in(file, name)));
  }

  /** The case that the file is named after. One that has its own file beside it is not meant. */
  public CasePart ofFile(String stem) {
    List<CasePart> fitting = fitting(stem);
    String name = InputFiles.name(file);
    boolean restHaveTheirOwn =
        fitting.size() > 1
            && name.startsWith(stem)
            && fitting.stream()
                .filter(each -> !each.isOf(CaseLabel.from(stem)))
                .map(each -> each.label() + name.substring(stem.length()))
                .allMatch(other -> Files.exists(file.resolveSibling(other)));
    return restHaveTheirOwn ? ofId(stem) : ofVideo(stem);
  }

  /** What the project has that fits a name best, or what the user has said it means. */
  public List<CasePart> fitting(String name) {
    VideoAddress address = VideoAddress.in(file, name);
    return address.name().isBlank()
        ? List.of()
        : answered(address).map(List::of).orElseGet(() -> best(address));
  }

  private CasePart find(VideoAddress address) {
    Optional<CasePart> answered = answered(address);
    CasePart part = answered.orElseGet(() -> unanswered(address));
    if (chosen.isEmpty()) {
      claim(part, new Claim(address, answered.isPresent() ? ANSWERED : address.fit(part)));
    }
    // Without an extension, a case's id stands for all of it, though its first video has that stem.
    boolean isId = !VideoNames.isVideo(address.name()) && part.isOf(CaseLabel.from(address.text()));
    return isId ? CasePart.whole(part.label()) : part;
  }

  private Optional<CasePart> answered(VideoAddress address) {
    return answers
        .of(address.text())
        .map(CaseLabel::new)
        .map(id -> partOf(id, address).orElseGet(() -> CasePart.whole(id)));
  }

  private Optional<CasePart> partOf(CaseLabel id, VideoAddress address) {
    return called(address).stream()
        .filter(each -> each.isOf(id))
        .max(Comparator.comparingInt(address::fit));
  }

  private CasePart unanswered(VideoAddress address) {
    List<CasePart> called = called(address);
    List<CasePart> best = best(address);
    if (best.size() == 1) {
      return best.get(0);
    }
    if (called.isEmpty() || chosen.isPresent()) {
      return chosen
          .flatMap(id -> partOf(id, address))
          .orElseGet(() -> CasePart.whole(VideoNames.caseOf(address.text())));
    }
    List<CaseLabel> labels =
        (best.isEmpty() ? called : best).stream().map(CasePart::label).distinct().toList();
    throw doubt(
        address,
        (best.isEmpty()
                ? "is another file than the video of that name in %s"
                : "fits the videos of %s")
            .formatted(CaseLabel.some(labels)),
        labels);
  }

  private List<CasePart> best(VideoAddress address) {
    List<CasePart> possible =
        called(address).stream().filter(each -> !address.isOtherThan(each)).toList();
    int best = possible.stream().mapToInt(address::fit).max().orElse(0);
    return possible.stream().filter(each -> address.fit(each) == best).toList();
  }

  /** With no extension, "12/2026" is an id unless there is such a folder. */
  private List<CasePart> called(VideoAddress address) {
    if (VideoNames.isVideo(address.name()) || address.folders().isEmpty()) {
      return cases.called(address.stem());
    }
    return address.name().isBlank()
        ? List.of()
        : cases.called(address.stem()).stream()
            .filter(each -> address.foldersShared(each) > 0)
            .toList();
  }

  /** Of two videos that would become one, the one that fits worse is asked about. */
  private void claim(CasePart part, Claim claim) {
    Claim rival = claim.address.folders().isEmpty() ? null : claims.putIfAbsent(part.key(), claim);
    if (rival != null
        && rival.address.isApartFrom(claim.address)
        && Math.min(rival.fit, claim.fit) < ANSWERED) {
      boolean rivalFitsWorse = rival.fit < claim.fit;
      throw doubt(
          (rivalFitsWorse ? rival : claim).address,
          "and \"%s\" would both be the case %s"
              .formatted((rivalFitsWorse ? claim : rival).address.text(), part.label()),
          List.of(part.label()));
    }
  }

  private BadInputException doubt(VideoAddress address, String cause, List<CaseLabel> labels) {
    Optional<CaseLabel> fresh =
        Stream.iterate(2, n -> n + 1)
            .map(n -> CaseLabel.from(address.stem() + "-" + n))
            .filter(id -> cases.find(id).isEmpty() && !claims.containsKey(CasePart.whole(id).key()))
            .findFirst();
    return new AmbiguityException(
        "\"%1$s\" %2$s. Say which case it is with --video \"%1$s=ID\"."
            .formatted(address.text(), cause),
        new Ambiguity.OfVideo(
            address.text(), Stream.concat(labels.stream(), fresh.stream()).toList()));
  }
}
