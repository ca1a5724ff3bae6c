package dev.carom.views.internal.shell;

import dev.carom.debug.internal.frame.Frame;
import dev.carom.stream.internal.Drawing;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.actions.Nodes;
import dev.carom.views.internal.actions.PopOvers;
import dev.carom.views.internal.session.Workbench;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import org.kordamp.ikonli.feather.Feather;

/** Shows and hides the channels of a game's own drawings. Its button appears with the first drawing. */
final class ChannelChooser {
    private static final int MAX_CHANNELS = 256;

    private final ObservableSet<String> seen = FXCollections.observableSet(new TreeSet<>());
    private final ObjectProperty<Set<String>> hidden;
    private final ButtonBase button;

    private ChannelChooser(Workbench workbench) {
        hidden = workbench.viewport().options().hiddenChannels();
        button = Buttons.icon(workbench
                .actions()
                .add(Action.of("Channels…", this::choose)
                        .icon(Feather.PEN_TOOL)
                        .help("Shows or hides each channel of the game's own drawings.")
                        .enabledWhen(Bindings.isNotEmpty(seen))
                        .in(MenuGroup.VIEW_OVERLAYS)));
    }

    static Node create(Workbench workbench) {
        ChannelChooser chooser = new ChannelChooser(workbench);
        workbench.session().playback().targetProperty().addListener((source, old, target) -> chooser.seen.clear());
        workbench.session().feed().frameProperty().subscribe(chooser::note);
        return Nodes.showWhen(chooser.button, Bindings.isNotEmpty(chooser.seen));
    }

    private void note(Frame frame) {
        for (Drawing drawing : frame.overlays().output().drawings()) {
            if (seen.size() < MAX_CHANNELS) {
                seen.add(drawing.channel());
            }
        }
    }

    private void choose() {
        PopOvers.checklist(
                button,
                seen.stream()
                        .map(channel -> new PopOvers.Item(
                                channel.isEmpty() ? "(no channel)" : channel,
                                () -> flip(channel),
                                () -> !hidden.get().contains(channel)))
                        .toList());
    }

    private void flip(String channel) {
        Set<String> next = new HashSet<>(hidden.get());
        if (!next.remove(channel)) {
            next.add(channel);
        }
        hidden.set(next);
    }
}
