package dev.carom.views.internal.form;

import javafx.scene.Node;

/** The controls for one value, and the way to bring them up to date. */
record FieldEditor(Node node, Runnable refresh) {}
