package dev.carom.views.internal.tabs.parts;

import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.form.Refresher;
import dev.carom.views.internal.session.Workbench;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.util.Duration;

/** One bottom tab, with its item in the View menu. "Why?" has the id {@code why-tab}. */
public final class TabPage {
    private final Workbench workbench;
    private final Tab tab;
    private final ObservableValue<Boolean> shown;

    /** Adds an empty tab after those that are there. */
    public TabPage(Workbench workbench, String title) {
        this.workbench = workbench;
        tab = new Tab(title);
        Action show = Action.of(title + " Tab", () -> workbench.slots().showTab(tab));
        tab.setId(show.id());
        workbench.actions().add(show.labelled(tab.textProperty()).in(MenuGroup.VIEW_LAYOUT, "Tabs"));
        shown = workbench.slots().addTab(tab);
    }

    public Tab tab() {
        return tab;
    }

    /** Returns whether the tab is selected, and the tabs are not collapsed. */
    public ObservableValue<Boolean> shown() {
        return shown;
    }

    public void show() {
        workbench.slots().showTab(tab);
    }

    /** Builds the content when the tab first shows, so that the window opens sooner. */
    public void fill(Supplier<? extends Node> content) {
        shown().subscribe(isShown -> {
            if (isShown && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
    }

    /** Refreshes while the tab shows: after each change, and at this pace while time runs. */
    public Refresher refresh(Duration pace, Runnable refresh) {
        return new Refresher(workbench.session(), shown(), pace, refresh);
    }
}
