package org.preceptor.app.ui.kit;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/**
 * A question to the user, on a card over the screen.
 *
 * @param open whether the question is being asked, which its view model decides
 * @param firstFocus the control on the card that takes the keyboard
 * @param onEscape what the Escape key answers
 */
public record Sheet(
    ObservableValue<Boolean> open, Region card, Node firstFocus, Runnable onEscape) {}
