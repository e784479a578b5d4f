package org.preceptor.app.cli.benchmark;

import java.util.List;

/** This package's commands, in the order of the help. */
public final class BenchmarkCommands {
  public static final List<Class<?>> ALL =
      List.of(
          AssignCommand.class,
          ProgressCommand.class,
          BlindCommand.class,
          PackageCommand.class,
          MergeCommand.class,
          ConflictsCommand.class,
          SettleCommand.class,
          AgreementCommand.class,
          DisagreementsCommand.class,
          ConsensusCommand.class,
          MigrateCommand.class,
          ReleaseCommand.class);

  private BenchmarkCommands() {}
}
