package org.preceptor.app.workflow.review.draft;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.github.mustachejava.MustacheException;
import com.github.mustachejava.reflect.MapObjectHandler;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;

/** One line of a template: how a fact of one topic is said. */
record WordingLine(DraftTopic topic, Mustache wording) {
  private static final Pattern LINE = Pattern.compile("(\\w+):\\s*(.+)");
  private static final Pattern TAG = Pattern.compile("\\{\\{[#^/]?\\s*(.*?)\\s*}}");

  /** Fills plain text from maps alone, and includes no other file. */
  private static final class PlainText extends DefaultMustacheFactory {
    PlainText() {
      super(name -> null);
      setObjectHandler(new MapObjectHandler());
    }

    @Override
    public void encode(String value, Writer writer) {
      try {
        writer.write(value);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Reads a line, or refuses it with {@code place} and the cause. */
  static WordingLine parse(String line, String place) {
    Matcher parts = LINE.matcher(line);
    Optional<DraftTopic> topic =
        parts.matches() ? DraftTopic.named(parts.group(1)) : Optional.empty();
    if (topic.isEmpty()) {
      throw new BadInputException(
          "%s: a line is a topic, a colon and a sentence. The topics are %s."
              .formatted(
                  place,
                  Stream.of(DraftTopic.values())
                      .map(DraftTopic::key)
                      .collect(Collectors.joining(", "))));
    }
    requireFields(topic.get(), parts.group(2), place);
    try {
      return new WordingLine(
          topic.get(), new PlainText().compile(new StringReader(parts.group(2)), place));
    } catch (MustacheException e) {
      throw new BadInputException(
          place + ": each {{ needs its }}, and each {{#field}} or {{^field}} its {{/field}}.", e);
    }
  }

  String say(DraftFact fact) {
    StringWriter filled = new StringWriter();
    wording.execute(filled, fact.fields().values());
    // A quotation that ends the sentence with its own full stop needs no second.
    String sentence = filled.toString().strip().replaceFirst("(?<=[.!?]”)\\.$", "");
    return sentence.isEmpty()
        ? sentence
        : Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
  }

  private static void requireFields(DraftTopic topic, String wording, String place) {
    List<String> known = topic.fields();
    for (String name : TAG.matcher(wording).results().map(tag -> tag.group(1)).toList()) {
      if (!known.contains(name)) {
        throw new BadInputException(
            "%s: \"%s\" has no field \"%s\". It has %s."
                .formatted(
                    place, topic.key(), name, known.isEmpty() ? "none" : String.join(", ", known)));
      }
    }
    if (known.contains("model") && !wording.contains("{{#model}}")) {
      throw new BadInputException(
          place
              + ": this can be a model's word, so the line must say when it is. Add {{#model}}"
              + " (unconfirmed){{/model}}.");
    }
  }
}
