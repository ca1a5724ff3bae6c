package dev.carom.views.internal.files;

import dev.carom.debug.internal.ErrorText;
import dev.carom.stream.internal.GodotAddon;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds the add-on that streams a running game to a Godot project, and removes it. */
final class AddonActions {
    private static final List<FileChoosers.Kind> PROJECTS = List.of(FileChoosers.Kind.of("Godot project", ".godot"));

    private AddonActions() {}

    private interface Change {
        /** Returns what to tell the user. */
        String apply(GodotAddon addon) throws IOException;
    }

    static void install(Session session, Actions actions) {
        add(session, actions, "Install in a Project", addon -> {
            addon.install();
            return addon.installedMessage() + " To watch the game, choose File ▸ Listen for a Game and run it.";
        });
        add(
                session,
                actions,
                "Remove from a Project",
                addon -> Stream.concat(
                                Stream.of(addon.removedMessage(addon.remove())),
                                addon.callerWarnings().stream().map(warning -> warning + "."))
                        .collect(Collectors.joining(" ")));
    }

    private static void add(Session session, Actions actions, String title, Change change) {
        Consumer<Path> run = project -> session.work()
                .write(
                        title,
                        job -> change.apply(GodotAddon.in(project)),
                        session.notices()::info,
                        failure -> session.notices().error(ErrorText.describe(failure)));
        actions.add(Action.of(
                        title + "…",
                        () -> session.choosers()
                                .open("Choose project.godot", PROJECTS)
                                .ifPresent(run))
                .in(MenuGroup.FILE_EXCHANGE, "Godot Add-on"));
    }
}
