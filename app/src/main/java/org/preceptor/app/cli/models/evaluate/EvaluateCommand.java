package org.preceptor.app.cli.models.evaluate;

import picocli.CommandLine.Command;

@Command(
    name = "evaluate",
    description = "Measures predictions against the truth.",
    subcommands = {EvaluatePhasesCommand.class, EvaluateReportsCommand.class})
final class EvaluateCommand {}
