package org.preceptor.store.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DiskTest {
  @Test
  void aDriveThatWindowsHasMappedIsAShareThoughItCallsItselfNtfs() {
    SystemTool windows =
        command ->
            Optional.of("Remote name \\\\ward\\videos")
                .filter(any -> String.join(" ", command).endsWith("\\net.exe use Z:"));

    assertThat(Disk.isShare(Path.of("Z:\\Projects\\Ward 4"), "NTFS", windows)).isTrue();
    assertThat(Disk.isShare(Path.of("D:\\Projects"), "NTFS", windows)).isFalse();
    assertThat(Disk.isShare(Path.of("/home/Z:"), "ext4", command -> Optional.of(""))).isFalse();
  }

  @Test
  void aToolThatIsMissingOrFailsGivesNoAnswer() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

    assertThat(SystemTool.INSTALLED.ask(java, "--version")).get().asString().contains("Runtime");
    assertThat(SystemTool.INSTALLED.ask(java, "--no-such-option")).isEmpty();
    assertThat(SystemTool.INSTALLED.ask(java + "-missing")).isEmpty();
  }
}
