package org.preceptor.app.safety;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a file at random, in ways that often leave enough of its form to get past the start. */
final class Mutator {
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?");
  private static final Pattern WORD = Pattern.compile("\"[^\"\\n]*+\"|[A-Za-z_]++");
  private static final Pattern VALUE =
      Pattern.compile("(?<=[:\\[,] ?)(\"[^\"]*+\"(?! ?:)|[\\w.-]++|\\[[^\\[\\]]*+]|\\{[^{}]*+})");
  private static final Pattern PIECE = Pattern.compile("<[^<>]*+>|[^\\n,]*+[\\n,]");

  private static final List<String> NUMBERS =
      List.of(
          "0",
          "-1",
          "1",
          "2",
          "7",
          "60",
          "0.5",
          "-0.0",
          "1e-9",
          "1e11",
          "1e99",
          "1e999",
          "NaN",
          "65536",
          "2147483647",
          "2147483648",
          "-2147483648",
          "9223372036854775807",
          "99999999999999999999");
  private static final List<String> VALUES =
      List.of(
          "null",
          "true",
          "[]",
          "[[]]",
          "[null]",
          "{}",
          "\"\"",
          "\" \"",
          "\"../x\"",
          "\"%zz\"",
          "\"\\u0000\"",
          "\"\\ud800\"",
          "\"" + "x".repeat(300) + "\"");
  private static final String MARKS = "\"',;:\t\n <>&%/\\.-{}[]\0";

  private final Random random;

  Mutator(long seed) {
    random = new Random(seed);
  }

  /** An archive is mostly damaged inside one entry, so that its checksums still hold. */
  byte[] damage(byte[] original) throws IOException {
    Map<String, byte[]> entries = Zips.entries(original);
    if (!entries.isEmpty() && random.nextInt(5) > 0) {
      String name = any(List.copyOf(entries.keySet()));
      entries.put(name, damage(entries.get(name)));
      return Zips.of(entries);
    }
    String text = new String(original, ISO_8859_1);
    boolean binary = text.indexOf('\0', Long.BYTES) >= 0;
    for (int left = 1 + random.nextInt(binary ? 6 : 2); left > 0 && !text.isEmpty(); left--) {
      text = binary && random.nextInt(4) > 0 ? overwrite(text) : edit(text);
    }
    return text.getBytes(ISO_8859_1);
  }

  /** Headers lie near the ends of a file. */
  private String overwrite(String text) {
    int near = random.nextInt(Math.min(text.length(), 1024));
    int at = any(List.of(near, text.length() - 1 - near, random.nextInt(text.length())));
    String bytes =
        any(
            List.of(
                "\0\0\0\0",
                "\377\377\377\377",
                "\177\377\377\377",
                Character.toString(random.nextInt(256))));
    return splice(text, at, Math.min(text.length(), at + bytes.length()), bytes);
  }

  private String edit(String text) {
    int at = random.nextInt(text.length());
    return switch (random.nextInt(12)) {
      case 0 -> text.substring(0, at);
      case 1 -> splice(text, at, at + 1, Character.toString(random.nextInt(256)));
      case 2 -> splice(text, at, at, String.valueOf(MARKS.charAt(random.nextInt(MARKS.length()))));
      case 3, 4 -> replace(text, PIECE, (piece, other) -> any(List.of("", piece + piece, other)));
      case 5, 6 -> replace(text, WORD, (word, other) -> any(List.of("", other, any(VALUES))));
      case 7, 8 ->
          replace(text, VALUE, (value, other) -> any(List.of(other, any(VALUES), any(NUMBERS))));
      default -> replace(text, NUMBER, (number, other) -> any(NUMBERS));
    };
  }

  /** {@code change} is given one match, and another that it may put in its place. */
  private String replace(String text, Pattern kind, BinaryOperator<String> change) {
    List<MatchResult> found = kind.matcher(text).results().toList();
    if (found.isEmpty()) {
      return text;
    }
    MatchResult one = any(found);
    return splice(text, one.start(), one.end(), change.apply(one.group(), any(found).group()));
  }

  private static String splice(String text, int from, int to, String middle) {
    return text.substring(0, from) + middle + text.substring(to);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
