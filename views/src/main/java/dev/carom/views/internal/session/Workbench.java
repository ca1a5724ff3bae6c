package dev.carom.views.internal.session;

import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.viewport.Viewport;

/** What an installer gets in order to add a feature to the window. */
public record Workbench(Session session, Viewport viewport, Actions actions, WindowSlots slots) {}
