package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.TargetDataLine;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.BadInputException;

class LineMicrophoneTest {
  private final List<String> calls = new ArrayList<>();

  @Test
  void itGivesTheLinesSamplesAndLetsGoOfIt() {
    try (Microphone microphone =
        LineMicrophone.open(format -> fakeLine(new byte[] {1, 2, -1, -1}))) {
      assertThat(microphone.read()).containsExactly(0x0201, -1);
      assertThat(microphone.read()).isEmpty();
    }

    assertThat(calls).containsExactly("open", "start", "read", "read", "close");
  }

  @Test
  void noMicrophoneAndABusyOneEachSayWhatToDo() {
    assertThatThrownBy(
            () ->
                LineMicrophone.open(
                    format -> {
                      throw new IllegalArgumentException("No line matching");
                    }))
        .isInstanceOf(BadInputException.class)
        .hasMessage("No microphone was found. Plug one in, and try again.");
    assertThatThrownBy(
            () ->
                LineMicrophone.open(
                    format -> {
                      throw new LineUnavailableException();
                    }))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("Close any program that is using it");
  }

  private TargetDataLine fakeLine(byte[] sound) {
    ByteArrayInputStream rest = new ByteArrayInputStream(sound);
    return (TargetDataLine)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {TargetDataLine.class},
            (line, method, arguments) -> {
              calls.add(method.getName());
              return method.getName().equals("read")
                  ? Math.max(0, rest.read((byte[]) arguments[0]))
                  : null;
            });
  }
}
