package org.preceptor.app.workflow.models.compute;

import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.BadInputException;

/** The files in which PyTorch publishes the CUDA build that matches the built-in libtorch. */
enum CudaRelease {
  /** PyTorch publishes no checksum for this one. */
  LINUX("/libtorch/cu128/libtorch-cxx11-abi-shared-with-deps-2.7.1%2Bcu128.zip", null, "lib%s.so"),
  /** The Python package holds the same libraries as the C++ one, and has a published checksum. */
  WINDOWS(
      "/whl/cu128/torch-2.7.1%2Bcu128-cp312-cp312-win_amd64.whl",
      "2bb8c05d48ba815b316879a18195d53a6472a03e297d971e916753f8e1053d30", "%s.dll");

  /** DJL's bridge is compiled against this version, and fails with any other. */
  static final String VERSION = "2.7.1";

  static final long ABOUT_BYTES = 3_500_000_000L;

  private final String path;
  private final @Nullable String sha256;
  private final String libraryName;

  CudaRelease(String path, @Nullable String sha256, String libraryName) {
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
