package org.preceptor.app.ui.review.heat;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.preceptor.app.video.Size;

class UpsamplerTest {
  private static final int[] ENDS = {0xff00ff00, 0x80800040};
  private static final int[] BLEND = {0xff00ff00, 0xdf20bf10, 0x9f603f30, 0x80800040};

  @Test
  void eachChannelIsBlendedByItselfAcrossAndDown() {
    assertThat(Upsampler.of(ENDS, new Size(2, 1), new Size(4, 1))).containsExactly(BLEND);
    assertThat(Upsampler.of(ENDS, new Size(1, 2), new Size(1, 4))).containsExactly(BLEND);
  }
}
