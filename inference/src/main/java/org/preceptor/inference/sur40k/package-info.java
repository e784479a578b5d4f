/** Self-supervised pretraining of Hi-GaTA's clip encoder on unlabelled video (its section 2.2). */
package org.preceptor.inference.sur40k;
