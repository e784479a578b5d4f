package org.preceptor.app.cli.models;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.inference.api.Pretrained;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "weights",
    description = "Manages the pretrained weights that models build on.",
    subcommands = {
      WeightsCommand.ListWeights.class,
      WeightsCommand.Download.class,
      WeightsCommand.Use.class,
      WeightsCommand.Remove.class
    })
final class WeightsCommand {
  private static final String NAME = "As on huggingface.co, with or without the owner.";

  record Entry(String name, long bytes, String licence, Optional<Path> folder, long arrivedBytes) {
    static Entry of(PretrainedWeights.Stock stock) {
      Pretrained weights = stock.weights();
      return new Entry(
          weights.repository(),
          weights.weightsBytes(),
          weights.licence(),
          stock.folder(),
          stock.arrivedBytes());
    }
  }

  private static void print(Stream<Pretrained> which, Terminal terminal) {
    List<PretrainedWeights.Stock> stocks = which.map(terminal.weights()::stock).toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("WEIGHTS", "SIZE", "LICENCE", "STATE"));
    stocks.forEach(
        each ->
            rows.add(
                List.of(
                    each.weights().repository(),
                    each.size(),
                    each.weights().licence(),
                    each.state())));
    terminal.result(
        Map.of("weights", stocks.stream().map(Entry::of).toList()), Columns.of("", rows));
  }

  @Command(name = "list", description = "Lists those that Preceptor can use, and which are here.")
  static final class ListWeights extends Action {
    @Override
    public void run(Terminal terminal) {
      print(Stream.of(Pretrained.values()), terminal);
    }
  }

  @Command(
      name = "download",
      description = "Downloads weights, or goes on with a download that stopped.")
  static final class Download extends Action {
    @Parameters(arity = "1..*", paramLabel = "NAME", description = NAME)
    List<String> names = List.of();

    @Override
    public void run(Terminal terminal) {
      List<Pretrained> wanted = names.stream().map(PretrainedWeights::named).distinct().toList();
      ComputeOptions.runAsUsual(terminal, controls -> controls.obtain(terminal.weights(), wanted));
      print(wanted.stream(), terminal);
    }
  }

  @Command(
      name = "use",
      description = "Takes weights from a folder or a Hugging Face cache, with no network.")
  static final class Use extends Action {
    @Parameters(
        arity = "0..1",
        paramLabel = "FOLDER",
        description = "The default is this computer's Hugging Face cache.")
    Optional<Path> folder = Optional.empty();

    @Option(
        names = "--as",
        paramLabel = "NAME",
        description = "Which weights the folder holds, if its name does not say.")
    Optional<String> name = Optional.empty();

    @Option(names = "--copy", description = "Copy them, instead of reading them where they are.")
    boolean copy;

    @Override
    public void run(Terminal terminal) {
      PretrainedWeights weights = terminal.weights();
      List<PretrainedWeights.Stock> taken =
          ComputeOptions.runAsUsual(
              terminal,
              controls ->
                  weights.takeFrom(
                      folder.orElseGet(weights::usualCache),
                      name.map(PretrainedWeights::named),
                      copy,
                      controls.monitor()));
      print(taken.stream().map(PretrainedWeights.Stock::weights), terminal);
    }
  }

  @Command(
      name = "remove",
      description = "Deletes a download. A folder of your own is only forgotten.")
  static final class Remove extends Action {
    @Parameters(paramLabel = "NAME", description = NAME)
    String name;

    @Override
    public void run(Terminal terminal) {
      Pretrained weights = PretrainedWeights.named(name);
      terminal.weights().remove(weights);
      print(Stream.of(weights), terminal);
    }
  }
}
