/**
 * The synthetic sample: a box-trainer peg transfer, drawn from a seed, whose phases, scores and
 * narrative are known exactly.
 *
 * <p>A {@code Planner} scripts what a trainee with some hidden {@code Habits} does, and a {@code
 * Simulation} acts that out frame by frame. {@code Scoring} and {@code Narrative} see only the
 * {@code Conduct} measured there, and the {@code Renderer} only the scenes.
 *
 * <p>The starter models are trained on these drills, so a change to what they show means training
 * those again.
 */
package org.preceptor.app.drill;
