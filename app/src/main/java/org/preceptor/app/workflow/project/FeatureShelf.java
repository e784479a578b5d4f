package org.preceptor.app.workflow.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.features.FeatureFile;
import org.preceptor.store.text.Disk;
import org.preceptor.store.text.InputFiles;

/** A project's imported features: a folder for each named set, with a file for each case. */
public final class FeatureShelf {
  private static final Pattern NAME =
      Pattern.compile(
          "(?!(con|prn|aux|nul|com\\d|lpt\\d)$)[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]{0,59}");

  private static final String ARRIVING = ".arriving-";
  private static final String ENDING = ".features";

  private final Path folder;

  FeatureShelf(Path folder) {
    this.folder = folder;
  }

  /** The one spelling of a set's name, which is safe as a folder's on every platform. */
  public static String spelling(String name) {
    String key = Names.key(name);
    if (!NAME.matcher(key).matches()) {
      throw new BadInputException(
          "\"%s\" cannot be the name of features. Use up to 60 letters, digits, \"-\" and \"_\", such as \"tools\"."
              .formatted(name));
    }
    return key;
  }

  /** The spelling of a set that has been imported. */
  public String require(String name) {
    List<String> names = names();
    if (!names.contains(Names.key(name))) {
      throw new BadInputException(
          "There are no features called \"%s\". %s"
              .formatted(
                  name,
                  names.isEmpty()
                      ? "Import some (preceptor import features)."
                      : "The project has: " + String.join(", ", names) + "."));
    }
    return spelling(name);
  }

  /** Where a case's features of this name are kept, whether or not it has any. */
  public FeatureFile place(String name, Case subject) {
    return new FeatureFile(folder.resolve(spelling(name)).resolve(subject.id() + ENDING));
  }

  /** A case's files, of every name. */
  public List<Path> filesOf(Case subject) {
    return names().stream()
        .flatMap(name -> find(name, subject).stream())
        .map(FeatureFile::path)
        .toList();
  }

  public boolean holdsAnyOf(Case subject) {
    return !filesOf(subject).isEmpty();
  }

  /**
   * Takes in one step a folder of files, named as in {@link #place}, within the transaction that
   * saves their cases. {@link #takeArrivals} puts them in place afterwards.
   */
  public void announce(String name, Path files) throws IOException {
    Path arrival = folder.resolve(ARRIVING + UUID.randomUUID()).resolve(spelling(name));
    Files.createDirectories(Objects.requireNonNull(arrival.getParent()));
    Disk.move(files, arrival);
  }

  /** Puts announced files in place if all their cases were saved, and otherwise drops them. */
  public void takeArrivals(Store store) {
    if (!arrivals().isEmpty()) {
      // Under the write lock, no import is between its announcement and its commit.
      store.inTransaction(
          () -> {
            Set<String> known =
                store.cases().all().stream()
                    .map(each -> each.id() + ENDING)
                    .collect(Collectors.toSet());
            arrivals().forEach(arrival -> take(arrival, known));
            return true;
          });
    }
  }

  private List<Path> arrivals() {
    return Folders.entries(folder).stream()
        .filter(each -> InputFiles.name(each).startsWith(ARRIVING))
        .toList();
  }

  private void take(Path arrival, Set<String> known) {
    try (Stream<Path> tree = Files.walk(arrival)) {
      List<Path> files = tree.filter(Files::isRegularFile).toList();
      if (files.stream().map(InputFiles::name).allMatch(known::contains)) {
        for (Path file : files) {
          Path place = folder.resolve(arrival.relativize(file));
          Files.createDirectories(Objects.requireNonNull(place.getParent()));
          Disk.move(file, place);
        }
      } else {
        // A file of an unknown case goes last, so that a crash here leaves the verdict as it is.
        for (Path file : files) {
          if (known.contains(InputFiles.name(file))) {
            Files.delete(file);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write in " + folder + ": " + e.getMessage(), e);
    }
    Folders.discard(arrival);
  }

  public Optional<FeatureFile> find(String name, Case subject) {
    return Optional.of(place(name, subject)).filter(file -> Files.isRegularFile(file.path()));
  }

  /** How long a case is: as long as its video, or else its features, or else its tracks. */
  public Time duration(CaseWork work) {
    if (work.subject().hasVideo()) {
      return work.duration();
    }
    return names().stream()
        .flatMap(name -> find(name, work.subject()).stream())
        .flatMap(FeatureShelf::length)
        .reduce(Time::max)
        .orElseGet(work::duration);
  }

  /** A damaged file is reported when a model needs it, and must not stop cases being listed. */
  private static Stream<Time> length(FeatureFile file) {
    try {
      return Stream.of(file.outline().duration());
    } catch (BadInputException damaged) {
      return Stream.empty();
    }
  }

  private List<String> names() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> sets = Files.list(folder)) {
      return sets.map(InputFiles::name)
          .map(Names::key)
          .filter(NAME.asMatchPredicate())
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + folder + ": " + e, e);
    }
  }
}
