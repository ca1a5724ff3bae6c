package dev.carom.views.internal.session;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;

/** The places in the window that tools and tabs fill. */
public interface WindowSlots {
    /** Adds a control at the left of the toolbar, which has room for about 430 pixels of them. */
    void addTool(Node control);

    /** Lays a node over the 3D view, in a stack pane. It should let the pointer through where it is empty. */
    void addOverView(Node node);

    /** Puts the timeline between the view and the bottom tabs. */
    void setTimeline(Node timeline);

    /** Adds a bottom tab, and returns whether it shows: it is selected, and the tabs are not collapsed. */
    ObservableValue<Boolean> addTab(Tab tab);

    /** Selects a bottom tab, and opens the tabs if they were collapsed. */
    void showTab(Tab tab);

    /** Runs something when the window closes. */
    void onClose(Runnable cleanUp);
}
