package org.preceptor.inference.text;

import static org.preceptor.inference.text.TemplateBudget.MAX_CHARACTERS;
import static org.preceptor.inference.text.TemplateBudget.MAX_STEPS;

import com.fasterxml.jackson.databind.JsonNode;
import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.LegacyOverrides;
import com.hubspot.jinjava.el.JinjavaProcessors;
import com.hubspot.jinjava.loader.CascadingResourceLocator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;

/**
 * The text that a chat model expects around one request. The model's template is only ever given a
 * placeholder, so nothing that a user wrote is read as a template.
 */
record ChatTemplate(String opening, String closing) {
  private static final String REQUEST = "REQUEST-GOES-HERE";
  private static final String OWN_FILE = "chat_template.jinja";

  /** A model that was not tuned for chat has no template, and just continues its text. */
  private static final String PLAIN = "{{ bos_token }}{{ messages[0].content }}{{ '\\n' }}";

  /** Reads it from a folder, given that folder's {@code tokenizer_config.json}. */
  static ChatTemplate in(Path folder, JsonNode settings) {
    try {
      String source = source(folder, settings);
      TemplateBudget.requireModest(source);
      String chat = render(source, settings);
      int at = chat.indexOf(REQUEST);
      if (at < 0) {
        throw new IOException("it leaves the request out");
      }
      return new ChatTemplate(chat.substring(0, at), chat.substring(at + REQUEST.length()));
    } catch (IOException | RuntimeException e) {
      throw new RefusedException(
          "The chat template in %s cannot be used: %s".formatted(folder, e.getMessage()), e);
    } catch (StackOverflowError e) {
      throw new RefusedException(
          "The chat template in %s is nested beyond the limit.".formatted(folder), e);
    }
  }

  /** A special token's text, which older files wrap in an object. */
  static String token(JsonNode settings, String name) {
    JsonNode token = settings.path(name);
    return (token.isObject() ? token.path("content") : token).asText("");
  }

  private static String source(Path folder, JsonNode settings) throws IOException {
    Path file = ModelJson.requireOrdinary(folder.resolve(OWN_FILE));
    if (!Files.exists(file)) {
      return settings.hasNonNull("chat_template") ? settings.path("chat_template").asText() : PLAIN;
    }
    if (Files.size(file) > MAX_CHARACTERS) {
      throw new IOException(OWN_FILE + " is over the limit of 256 KB");
    }
    return Files.readString(file);
  }

  /** With transformers' options. The template can read no file, and sees only plain values. */
  private static String render(String template, JsonNode settings) {
    TemplateBudget budget = new TemplateBudget();
    Jinjava jinja =
        new Jinjava(
            JinjavaConfig.newBuilder()
                .withTrimBlocks(true)
                .withLstripBlocks(true)
                .withNestedInterpretationEnabled(false)
                .withMaxOutputSize(MAX_CHARACTERS)
                .withMaxStringLength(MAX_CHARACTERS)
                .withRangeLimit(TemplateBudget.MAX_RANGE)
                .withMaxListSize(MAX_STEPS)
                .withMaxMapSize(MAX_STEPS)
                .withProcessors(
                    JinjavaProcessors.newBuilder()
                        .withNodePreProcessor((node, interpreter) -> budget.step(interpreter))
                        .build())
                .withLegacyOverrides(
                    LegacyOverrides.newBuilder()
                        .withParseWhitespaceControlStrictly(true)
                        .withUseTrimmingForNotesAndExpressions(true)
                        .withUseNaturalOperatorPrecedence(true)
                        .build())
                .build());
    jinja.setResourceLocator(new CascadingResourceLocator());
    try {
      return jinja.render(
          // Jinja drops a template's last line break, and Jinjava does not.
          template.replaceFirst("\\R\\z", ""),
          Map.of(
              "messages", List.of(Map.of("role", "user", "content", REQUEST)),
              "add_generation_prompt", true,
              "bos_token", token(settings, "bos_token"),
              "eos_token", token(settings, "eos_token")));
    } finally {
      budget.requireUnspent();
    }
  }
}
