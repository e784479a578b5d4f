package org.preceptor.app.jobs.worker;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.preceptor.inference.api.DeviceReport;

/** What a run's record says of the process that did the work. */
final class ThisProcess {
  /** Maven puts this in each module's jar. */
  private static final String BUILD = "/META-INF/maven/org.preceptor/preceptor-app/pom.properties";

  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

  private ThisProcess() {}

  static Map<String, String> versions(DeviceReport device) {
    return new TreeMap<>(
        Map.of(
            "preceptor", program(),
            "libtorch", device.torchVersion(),
            "java", Runtime.version().toString(),
            "system", System.getProperty("os.name") + " " + System.getProperty("os.arch")));
  }

  /** Since it started. */
  static double seconds() {
    return ManagementFactory.getRuntimeMXBean().getUptime() / 1e3;
  }

  /** The time that it has had on all processors together. */
  static double cpuSeconds() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime()
        / 1e9;
  }

  /** Its greatest resident size, in bytes. Only Linux tells it. */
  static Optional<Long> peakMemory() {
    try {
      return PEAK.matcher(Files.readString(Path.of("/proc/self/status")))
          .results()
          .map(match -> Long.parseLong(match.group(1)) * 1024)
          .findFirst();
    } catch (IOException notLinux) {
      return Optional.empty();
    }
  }

  private static String program() {
    Properties build = new Properties();
    try (InputStream file = ThisProcess.class.getResourceAsStream(BUILD)) {
      if (file != null) {
        build.load(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return build.getProperty("version", "unpackaged");
  }
}
