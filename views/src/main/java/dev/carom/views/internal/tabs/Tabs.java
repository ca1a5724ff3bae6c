package dev.carom.views.internal.tabs;

import dev.carom.views.internal.session.Workbench;
import java.util.Objects;

/** Plugs the timeline and the bottom tabs into a window. The tabs stand in the order in which they are installed. */
public final class Tabs {
    private Tabs() {}

    public static void install(Workbench workbench) {
        addStylesheet(workbench, "tabs.css");
        // Timeline, Contacts, Why?, Stages

        // Events

        // Breakpoints

        // Problems, Plots, Profile, Console
    }

    private static void addStylesheet(Workbench workbench, String name) {
        workbench
                .slots()
                .addStylesheet(Objects.requireNonNull(Tabs.class.getResource(name), name)
                        .toExternalForm());
    }
}
