/** What the trainers share: settings, the optimisation loop, tiny encoders and the model's card. */
package org.preceptor.inference.train;
