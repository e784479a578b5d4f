package org.preceptor.inference.api;

/**
 * The device in use.
 *
 * @param name "CPU", "CUDA:0" or "MPS"
 * @param reason a sentence on why CUDA is or is not in use
 * @param torchVersion the version of libtorch that was loaded
 */
public record DeviceReport(String name, int threads, String reason, String torchVersion) {}
