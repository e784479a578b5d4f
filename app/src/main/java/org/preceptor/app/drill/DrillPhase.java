package org.preceptor.app.drill;

/** The phases that each ring goes through, in order. */
enum DrillPhase {
  REACH("Reach"),
  LIFT("Lift"),
  TRANSFER("Transfer"),
  PLACE("Place"),
  WITHDRAW("Withdraw");

  private final String phaseId;

  DrillPhase(String phaseId) {
    this.phaseId = phaseId;
  }

  /** Its id in the drill's procedure file. */
  String phaseId() {
    return phaseId;
  }
}
