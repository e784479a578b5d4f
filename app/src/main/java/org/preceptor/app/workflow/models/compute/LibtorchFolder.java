package org.preceptor.app.workflow.models.compute;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.TextFile;

/**
 * Finds a CUDA build of libtorch in a folder, as PyTorch's archive or its Python package has it.
 */
final class LibtorchFolder {
  private static final Pattern VERSION = Pattern.compile("(\\d+\\.\\d+\\.\\d+)(\\+\\w+)?");
  private static final List<String> LIBRARIES =
      List.of("c10", "c10_cuda", "torch_cpu", "torch_cuda");

  /** The files beside {@code lib} that give the version. */
  private static final List<String> VERSION_FILES = List.of("build-version", "version.py");

  private LibtorchFolder() {}

  /**
   * The folder of the libraries themselves, or a refusal that says what is wrong with their {@code
   * origin}.
   */
  static Path librariesIn(Path folder, CudaRelease release, Path origin) {
    Path libraries =
        Stream.of("", "lib", "libtorch/lib", "torch/lib")
            .map(folder.toAbsolutePath().normalize()::resolve)
            .filter(each -> Files.isRegularFile(each.resolve(release.fileOf("torch"))))
            .findFirst()
            .orElseThrow(() -> refusal(origin, "holds no " + release.fileOf("torch")));
    String version =
        VERSION_FILES.stream()
            .map(libraries::resolveSibling)
            .filter(Files::isRegularFile)
            .flatMap(file -> VERSION.matcher(TextFile.read(file).text()).results())
            .map(MatchResult::group)
            .findFirst()
            .orElseThrow(() -> refusal(origin, "does not say which version of libtorch it is"));
    if (!version.startsWith(CudaRelease.VERSION + "+cu12")) {
      throw refusal(origin, "is libtorch " + version);
    }
    for (String library : LIBRARIES) {
      if (!Files.isRegularFile(libraries.resolve(release.fileOf(library)))) {
        throw refusal(origin, "lacks " + release.fileOf(library));
      }
    }
    return libraries;
  }

  private static BadInputException refusal(Path origin, String fault) {
    return new BadInputException(
        "%s %s. Preceptor needs libtorch or PyTorch %s for CUDA 12. Nothing was changed."
            .formatted(origin, fault, CudaRelease.VERSION));
  }
}
