package dev.carom.views.internal.form;

import javafx.scene.layout.VBox;

/** The controls for one value, and the way to bring them up to date. */
record FieldEditor(VBox node, Runnable refresh) {}
