/**
 * Hi-GaTA, which drafts an assessment report from a video. Equation numbers are those of "Hi-GaTA:
 * Hierarchical Gated Temporal Aggregation Adapter for Surgical Video Report Generation".
 */
package org.preceptor.inference.higata;
