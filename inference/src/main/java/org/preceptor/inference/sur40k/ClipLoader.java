package org.preceptor.inference.sur40k;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.nn.Torch;

/**
 * Reads windows of video as they are needed, on as many threads as libtorch has, and keeps none.
 */
final class ClipLoader implements AutoCloseable {
  private final EncoderRecipe recipe;
  private final ForkJoinPool readers = new ForkJoinPool(Torch.threads());

  /** The window of a video that starts at the picture {@code first}, and the views wanted of it. */
  record Window(Footage footage, int first, List<AugmentedView> views) {}

  ClipLoader(EncoderRecipe recipe) {
    this.recipe = recipe;
  }

  /** Each window's views in turn. */
  List<byte[]> read(List<Window> windows) {
    List<CompletableFuture<List<byte[]>>> reads =
        windows.stream()
            .map(window -> CompletableFuture.supplyAsync(() -> views(window), readers))
            .toList();
    try {
      return reads.stream().flatMap(read -> read.join().stream()).toList();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Views as an encoder takes them. */
  Tensor pictures(List<byte[]> views) {
    Sampling size = recipe.network().sampling();
    ByteBuffer joined = ByteBuffer.allocate(Math.multiplyExact(views.size(), views.get(0).length));
    views.forEach(joined::put);
    return Tensors.ofBytes(
        joined.array(), views.size() * recipe.network().frames(), size.height(), size.width(), 3);
  }

  private List<byte[]> views(Window window) {
    Sampling source = recipe.source();
    int frames = recipe.network().frames();
    ByteBuffer clip = ByteBuffer.allocate(frames * source.bytesPerPicture());
    window
        .footage()
        .window(
            source,
            window.first(),
            frames,
            picture -> clip.put(picture, 0, source.bytesPerPicture()));
    return window.views().stream()
        .map(view -> view.of(clip.array(), source, recipe.network().sampling()))
        .toList();
  }

  @Override
  public void close() {
    readers.shutdownNow();
  }
}
