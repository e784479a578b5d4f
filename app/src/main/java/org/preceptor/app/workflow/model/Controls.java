package org.preceptor.app.workflow.model;

import java.util.function.Consumer;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Progress;

/**
 * The user's hold on a long piece of work. Such work blocks its caller's thread, calls back on it,
 * and throws {@link java.util.concurrent.CancellationException} when cancelled.
 *
 * @param consent asked only if something must be downloaded
 */
public record Controls(
    Compute compute, Consent consent, Consumer<Progress> progress, Cancellation cancellation) {}
