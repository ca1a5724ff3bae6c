package dev.carom.views.internal.tabs;

import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.tabs.bookmarks.BookmarksModel;
import dev.carom.views.internal.tabs.bookmarks.BookmarksTab;
import dev.carom.views.internal.tabs.breakpoints.BreakpointsTab;
import dev.carom.views.internal.tabs.console.ConsoleTab;
import dev.carom.views.internal.tabs.contacts.ContactsTab;
import dev.carom.views.internal.tabs.events.EventsTab;
import dev.carom.views.internal.tabs.joints.JointsTab;
import dev.carom.views.internal.tabs.parts.TabPage;
import dev.carom.views.internal.tabs.plots.PlotsTab;
import dev.carom.views.internal.tabs.problems.ProblemsTab;
import dev.carom.views.internal.tabs.profile.ProfileTab;
import dev.carom.views.internal.tabs.queries.QueriesTab;
import dev.carom.views.internal.tabs.stages.StagesTab;
import dev.carom.views.internal.tabs.timeline.TimelineBar;
import dev.carom.views.internal.tabs.timeline.TimelineModel;
import dev.carom.views.internal.tabs.why.WhyTab;

/** Plugs the timeline and the bottom tabs into a window. The tabs stand in the order in which they are installed. */
public final class Tabs {
    private Tabs() {}

    public static void install(Workbench workbench, BookmarksModel bookmarks) {

        TimelineModel timeline = TimelineBar.install(workbench);
        ContactsTab.install(workbench);
        TabPage joints = new TabPage(workbench, "Joints");
        WhyTab.install(workbench);
        QueriesTab.install(workbench);
        StagesTab.install(workbench);
        EventsTab.install(workbench);
        BreakpointsTab.install(workbench, timeline::showFindings);
        BookmarksTab.install(workbench, bookmarks);
        ProblemsTab.install(workbench, timeline::showProblems);
        JointsTab.install(workbench, joints, PlotsTab.install(workbench));
        ProfileTab.install(workbench);
        ConsoleTab.install(workbench);
    }
}
