package org.preceptor.app.cli.exchange;

import java.nio.charset.Charset;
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

/** The answers to what any file of labels may leave open. */
final class AnswerOptions {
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
  Answers with(Optional<Integer> firstPhase) {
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
}
