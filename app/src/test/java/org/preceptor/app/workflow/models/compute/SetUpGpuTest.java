package org.preceptor.app.workflow.models.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.Consent;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Compute;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceReport;
import org.preceptor.store.json.Sha256;

/** The archives here have libtorch's layout, and a word in place of each library. */
class SetUpGpuTest {
  private static final DeviceReport GPU = new DeviceReport("CUDA:0", 1, "CUDA is in use.", "2.7.1");
  private static final JobControls CONTROLS =
      new JobControls(Compute.automatic(), Consent.WITHHELD, now -> {}, new Cancellation());
  private static final Optional<String> NO_SUM = Optional.empty();

  @TempDir Path folder;
  private Home home;
  private ComputeSettings settings;
  private String cards = "";
  private final List<Compute> tried = new ArrayList<>();

  @BeforeEach
  void makeHome() {
    home = new Home(folder.resolve("home"));
    settings = new ComputeSettings(home);
  }

  @Test
  void anArchiveIsUnpackedTriedAndThenGivenToEveryJobThatMightUseIt() throws IOException {
    assertThat(setUp(Map.of()).takeFrom(archive("2.7.1+cu128"), NO_SUM, CONTROLS)).isEqualTo(GPU);

    assertThat(tried).singleElement().matches(compute -> compute.libtorch().isPresent());
    assertThat(settings.usual().libtorch().orElseThrow().resolve("libtorch_cuda.so"))
        .hasContent("machine code");
    assertThat(home.folder().resolve("cuda/include")).doesNotExist();

    setUp(Map.of()).use(DeviceChoice.parse("cpu"), CONTROLS);
    assertThat(settings.usual().libtorch()).isEmpty();
  }

  @Test
  void removingGoesBackToAutoAndLeavesTheUsersOwnFolder() throws IOException {
    Path own = folder.resolve("torch");
    new LibtorchArchive(archive("2.7.1+cu126")).unpackInto(own, (activity, fraction) -> {});
    SetUpGpu setUp = setUp(Map.of());
    setUp.takeFrom(own, NO_SUM, CONTROLS);
    setUp.use(DeviceChoice.parse("cuda"), CONTROLS);
    assertThat(settings.libtorch()).contains(own.resolve("lib"));

    setUp.remove();

    assertThat(settings.usual()).isEqualTo(Compute.automatic());
    assertThat(own.resolve("lib")).isNotEmptyDirectory();
  }

  @Test
  void aWrongOrDamagedArchiveLeavesWhatWasSetUp() throws IOException {
    SetUpGpu setUp = setUp(Map.of());
    Path sound = archive("2.7.1+cu128");
    setUp.takeFrom(sound, NO_SUM, CONTROLS);
    Path damaged =
        Files.writeString(
            folder.resolve("damaged.zip"),
            Files.readString(sound, StandardCharsets.ISO_8859_1)
                .replace("machine code", "machine c0de"),
            StandardCharsets.ISO_8859_1);

    assertThatThrownBy(() -> setUp.takeFrom(damaged, NO_SUM, CONTROLS))
        .hasMessageContaining("damaged.zip is damaged");
    assertThatThrownBy(() -> setUp.takeFrom(archive("2.7.1+cpu"), NO_SUM, CONTROLS))
        .hasMessageContaining("is libtorch 2.7.1+cpu");
    assertThatThrownBy(() -> setUp.takeFrom(archive("2.8.0+cu128"), NO_SUM, CONTROLS))
        .hasMessageContaining("needs libtorch or PyTorch 2.7.1");
    assertThatThrownBy(() -> setUp.takeFrom(sound, Optional.of("0".repeat(64)), CONTROLS))
        .hasMessageContaining("does not have that checksum");
    assertThatThrownBy(() -> setUp.takeFrom(folder, NO_SUM, CONTROLS))
        .hasMessageContaining("holds no libtorch.so");
    assertThat(settings.libtorch().orElseThrow().resolve("libtorch.so")).hasContent("machine code");
    assertThat(home.folder().resolve("cuda-unpacking")).doesNotExist();
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void librariesThatARealJobCannotLoadAreNotKept() throws IOException {
    Path archive = archive("2.7.1+cu128");

    assertThatThrownBy(() -> new SetUpGpu(home, Map.of()).takeFrom(archive, NO_SUM, CONTROLS))
        .hasMessageContainingAll("The GPU libraries in", "cannot be loaded");
    assertThat(settings.libtorch()).isEmpty();
    assertThat(home.folder().resolve("cuda")).doesNotExist();
  }

  @Test
  void theBuildIsChosenForTheOldestCardUnlessOneIsNamed() {
    SetUpGpu setUp = setUp(Map.of());
    Map.of(
            "7.0\n",
            "12.6",
            "8.6\n6.1\n",
            "12.6",
            "7.5\n",
            "12.8",
            "12.0\n",
            "12.8",
            "[N/A]\n",
            "12.8",
            "",
            "12.8")
        .forEach(
            (answer, cuda) -> {
              cards = answer;
              assertThat(setUp.terms(Optional.empty())).contains("for CUDA " + cuda);
            });

    assertThat(CudaRelease.LINUX.forCuda("12.6").address(Map.of()).getPath())
        .startsWith("/libtorch/cu126/")
        .endsWith("+cu126.zip");
    assertThat(CudaRelease.WINDOWS.forTheCards(command -> Optional.of("6.1")))
        .isEqualTo(CudaRelease.WINDOWS);
    assertThatThrownBy(() -> CudaRelease.WINDOWS.forCuda("12.6")).hasMessageContaining("no build");
  }

  @Test
  void aDownloadIsKeptOnlyIfItHasItsChecksum() throws IOException {
    Path archive = archive("2.7.1+cu128");
    HttpServer mirror =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    mirror.createContext(
        "/libtorch/cu128/",
        exchange -> {
          exchange.sendResponseHeaders(200, Files.size(archive));
          Files.copy(archive, exchange.getResponseBody());
          exchange.close();
        });
    mirror.start();
    try {
      SetUpGpu setUp =
          setUp(
              Map.of(
                  "PRECEPTOR_TORCH_MIRROR", "http://127.0.0.1:" + mirror.getAddress().getPort()));
      assertThat(setUp.terms(Optional.empty())).contains("from 127.0.0.1");

      assertThatThrownBy(
              () -> setUp.download(Optional.empty(), Optional.of("0".repeat(64)), CONTROLS))
          .hasMessageContaining("arrived damaged");
      assertThat(settings.libtorch()).isEmpty();

      setUp.download(Optional.empty(), Optional.of(Sha256.of(archive, read -> {})), CONTROLS);
      assertThat(settings.libtorch()).isPresent();
      assertThat(home.folder().resolve("cuda-download")).doesNotExist();
    } finally {
      mirror.stop(0);
    }
  }

  private SetUpGpu setUp(Map<String, String> environment) {
    return new SetUpGpu(
        home,
        environment,
        Optional.of(CudaRelease.LINUX),
        command -> Optional.of(cards),
        controls -> {
          tried.add(controls.compute());
          return GPU;
        });
  }

  private Path archive(String version) throws IOException {
    Map<String, String> files =
        new TreeMap<>(Map.of("build-version", version, "include/torch.h", ""));
    Stream.of("torch", "torch_cpu", "torch_cuda", "c10", "c10_cuda")
        .forEach(name -> files.put("lib/lib" + name + ".so", "machine code"));
    Path archive = folder.resolve(version + ".zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry("libtorch/" + file.getKey()));
        zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    return archive;
  }
}
