package org.preceptor.app.drill;

/** The ways in which a lack of skill can be seen. */
enum Fault {
  TREMOR,
  WANDERING,
  HESITATION,
  DROPS,
  ROUGHNESS,
  IDLE_HAND
}
