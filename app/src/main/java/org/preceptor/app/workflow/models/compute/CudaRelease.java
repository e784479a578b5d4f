package org.preceptor.app.workflow.models.compute;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.SystemTool;

/** The files in which PyTorch publishes the CUDA build that matches the built-in libtorch. */
enum CudaRelease {
  /** It has kernels for compute capabilities from 7.5. PyTorch publishes no checksum for it. */
  LINUX(
      "12.8",
      "/libtorch/cu128/libtorch-cxx11-abi-shared-with-deps-2.7.1%2Bcu128.zip",
      null,
      "lib%s.so"),

  /** For 5.0 to 9.0, so for a V100, a P100 or a GTX 10xx. It has no checksum either. */
  OLDER_LINUX(
      "12.6",
      "/libtorch/cu126/libtorch-cxx11-abi-shared-with-deps-2.7.1%2Bcu126.zip",
      null,
      "lib%s.so"),
  /** The Python package holds the same libraries as the C++ one, and has a published checksum. */
  WINDOWS(
      "12.8",
      "/whl/cu128/torch-2.7.1%2Bcu128-cp312-cp312-win_amd64.whl",
      "2bb8c05d48ba815b316879a18195d53a6472a03e297d971e916753f8e1053d30",
      "%s.dll");

  /** DJL's bridge is compiled against this version, and fails with any other. */
  static final String VERSION = "2.7.1";

  static final long ABOUT_BYTES = 3_500_000_000L;

  private static final double OLDEST_CARD_OF_LINUX = 7.5;

  private final String cuda;
  private final String path;
  private final @Nullable String sha256;
  private final String libraryName;

  CudaRelease(String cuda, String path, @Nullable String sha256, String libraryName) {
    this.cuda = cuda;
    this.path = path;
    this.sha256 = sha256;
    this.libraryName = libraryName;
  }

  /** Empty on a Mac, and on processors other than Intel's and AMD's. */
  static Optional<CudaRelease> forThisComputer() {
    String system = System.getProperty("os.name");
    return Optional.of(system.startsWith("Windows") ? WINDOWS : LINUX)
        .filter(any -> !system.startsWith("Mac") && System.getProperty("os.arch").equals("amd64"));
  }

  /** This system's build for its oldest card. That for Windows serves every card. */
  CudaRelease forTheCards(SystemTool tool) {
    boolean old =
        this == LINUX
            && tool.ask("nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader")
                .orElse("")
                .lines()
                .map(String::strip)
                .anyMatch(
                    card ->
                        card.matches("\\d+\\.\\d")
                            && Double.parseDouble(card) < OLDEST_CARD_OF_LINUX);
    return old ? OLDER_LINUX : this;
  }

  /** This system's build for a version of CUDA. */
  CudaRelease forCuda(String version) {
    return Stream.of(values())
        .filter(each -> each.libraryName.equals(libraryName) && each.cuda.equals(version))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no build for CUDA %s. Choose 12.8, or on Linux 12.6."
                        .formatted(version)));
  }

  String cuda() {
    return cuda;
  }

  /** On PyTorch's download site, or on the mirror that {@code PRECEPTOR_TORCH_MIRROR} names. */
  URI address(Map<String, String> environment) {
    String site =
        environment.getOrDefault("PRECEPTOR_TORCH_MIRROR", "").strip().replaceFirst("/+$", "");
    if (!site.isEmpty() && !site.matches("https?://[\\w.:~/-]+")) {
      throw new BadInputException(
          "PRECEPTOR_TORCH_MIRROR is not an address of the form http[s]://host[:port][/path].");
    }
    return URI.create((site.isEmpty() ? "https://download.pytorch.org" : site) + path);
  }

  Optional<String> sha256() {
    return Optional.ofNullable(sha256);
  }

  String fileOf(String library) {
    return libraryName.replace("%s", library);
  }
}
