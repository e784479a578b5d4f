package org.preceptor.app.cli.exchange;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.table.Mapping;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What every import of a spreadsheet takes: the meaning of its headings, and a rehearsal. */
final class SheetOptions {
  @Option(
      names = "--column",
      paramLabel = "HEADING=MEANING",
      description = "What a column holds, or \"ignore\". Repeat it for each.")
  Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--mapping",
      paramLabel = "FILE",
      description = "A table of words and their meanings: labels for phases, headings for scores.")
  Optional<Path> mapping;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = Encodings.class,
      description = "The encoding of text that is not UTF-8, such as windows-1252.")
  Optional<Charset> encoding;

  @Option(
      names = "--video",
      paramLabel = "NAME=ID",
      description =
          "The case that a video's name means, where it could be another. Repeat it for each.")
  List<String> videos = new ArrayList<>();

  @Option(names = "--dry-run", description = "Say what would be imported, and change nothing.")
  boolean dryRun;

  /** Reads an encoding's name. */
  static final class Encodings implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            "\"%s\" is not an encoding, such as windows-1252 or UTF-16LE.".formatted(name));
      }
    }
  }

  /** A web address may hold an equals sign itself, so the id starts after the last. */
  Answers answers(Optional<Integer> firstPhase) {
    Map<String, String> cases = new LinkedHashMap<>();
    for (String pair : videos) {
      int sign = pair.lastIndexOf('=');
      if (sign < 0) {
        throw new BadInputException(
            "--video takes a name and a case's id, as in VID001.MP4=chole-014.");
      }
      cases.put(pair.substring(0, sign), pair.substring(sign + 1));
    }
    return new Answers(encoding, firstPhase, new Mapping(cases));
  }

  /** The mapping's file, overruled by meanings that were given one by one. */
  Mapping mappingWith(Map<String, String> given) {
    return mapping.map(Mapping::read).orElse(Mapping.NONE).and(new Mapping(given));
  }
}
