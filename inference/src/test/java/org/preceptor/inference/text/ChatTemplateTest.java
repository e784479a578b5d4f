package org.preceptor.inference.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.inference.api.RefusedException;

/** A template comes with someone else's model, so it may try anything. */
@Timeout(60)
class ChatTemplateTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{% include 'FILE' %}", "{% extends 'FILE' %}", "{% import 'FILE' as f %}{{ f }}",
            "{% include 'other.txt' %}",
        "{{ ''.getClass() }}", "{{ ''.class }}", "{{ messages['class'].name }}",
            "{{ messages | attr('class') }}",
        "{{ ____int3rpr3t3r____.config }}",
            "{% for m in messages %}{{ loop.getClass() }}{% endfor %}"
      })
  void aTemplateReachesNoFileAndNoClass(String attempt) throws IOException {
    Path file = Files.writeString(folder.resolve("other.txt"), "Planted");
    String shown;
    try {
      shown = read(attempt.replace("FILE", file.toString())).opening();
    } catch (RefusedException refused) {
      assertThat(refused).hasMessageNotContaining("Planted");
      shown = "";
    }
    assertThat(shown).isEmpty();
  }

  @Test
  void aTemplateCannotRunForEverNorFillTheMemory() {
    for (String greedy :
        List.of(
            "{% for i in range(999) %}".repeat(4) + "{% set a = 1 %}" + "{% endfor %}".repeat(4),
            "{% set a = 'x' %}" + "{% set a = a ~ a %}".repeat(40))) {
      assertThatThrownBy(() -> read(greedy))
          .isInstanceOf(RefusedException.class)
          .hasMessageContaining("limit");
    }
  }

  private ChatTemplate read(String template) {
    return ChatTemplate.in(
        folder,
        JsonNodeFactory.instance
            .objectNode()
            .put("chat_template", template + "{{ messages[0].content }}"));
  }
}
