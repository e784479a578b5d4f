package org.preceptor.app.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * What has been done to one thing, such as a case, to take back or do again in order. Any kind of
 * edit joins it by one call of {@link #record}.
 */
public final class UndoHistory {
  private record Step(String name, Object before, Runnable undo, Runnable redo) {}

  private final ObservableList<Step> done = FXCollections.observableArrayList();
  private final ObservableList<Step> undone = FXCollections.observableArrayList();
  private final List<Runnable> finishers = new ArrayList<>();
  private final Notices notices;
  private final BooleanSupplier ready;
  private boolean typing;
  private String said = "";

  /** Nothing is undone or redone unless it is {@code ready}. */
  public UndoHistory(Notices notices, BooleanSupplier ready) {
    this.notices = notices;
    this.ready = ready;
  }

  /**
   * Notes an edit that has been made.
   *
   * @param name completes "Undid …"
   * @param restore shows and saves either value, without recording that
   */
  public <T> void record(String name, T before, T after, Consumer<T> restore) {
    typing = false;
    undone.clear();
    done.add(new Step(name, before, () -> restore.accept(before), () -> restore.accept(after)));
  }

  /** As {@link #record}, but a run of keystrokes under one name is one step. */
  public <T> void recordTyping(String name, T before, T after, Consumer<T> restore) {
    if (typing && done.get(done.size() - 1).name.equals(name)) {
      Step run = done.remove(done.size() - 1);
      typing = !run.before.equals(after);
      if (typing) {
        done.add(new Step(name, run.before, run.undo, () -> restore.accept(after)));
      }
    } else {
      record(name, before, after, restore);
      typing = true;
    }
  }

  public void endTyping() {
    typing = false;
  }

  /** Drops the steps of a name, once what they began has been finished or given up. */
  public void forget(String name) {
    typing &= !done.removeIf(step -> step.name.equals(name));
  }

  public void clear() {
    typing = false;
    done.clear();
    undone.clear();
  }

  /** Runs {@code finisher} before each undo and redo, to close whatever is half edited. */
  public void beforeStepping(Runnable finisher) {
    finishers.add(finisher);
  }

  public void undo() {
    step(done, undone, Step::undo, "Undid ");
  }

  public void redo() {
    step(undone, done, Step::redo, "Redid ");
  }

  public void offerOn(Keys keys, MenuTopic topic) {
    keys.add(topic, "Undo", this::undo, "Shortcut+Z");
    keys.add(topic, "Redo", this::redo, "Shortcut+Shift+Z", "Shortcut+Y");
  }

  public Node buttons() {
    Button undo = Parts.iconButton(Feather.CORNER_UP_LEFT, "Undo (Ctrl+Z)", this::undo);
    Button redo = Parts.iconButton(Feather.CORNER_UP_RIGHT, "Redo (Ctrl+Shift+Z)", this::redo);
    undo.disableProperty().bind(Bindings.isEmpty(done));
    redo.disableProperty().bind(Bindings.isEmpty(undone));
    return new HBox(undo, redo);
  }

  private void step(List<Step> from, List<Step> to, Function<Step, Runnable> way, String verb) {
    finishers.forEach(Runnable::run);
    typing = false;
    if (ready.getAsBoolean() && !from.isEmpty()) {
      Step step = from.remove(from.size() - 1);
      to.add(step);
      way.apply(step).run();
      notices.withdraw(said);
      said = verb + step.name + ".";
      notices.goodNews(said);
    }
  }
}
