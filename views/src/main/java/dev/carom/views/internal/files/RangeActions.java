package dev.carom.views.internal.files;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.OutputKind;
import dev.carom.debug.internal.run.Analyses;
import dev.carom.scene.Scene;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.scene.internal.Bookmark;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Actions;
import dev.carom.views.internal.actions.MenuGroup;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Playback;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.session.TickSpan;
import dev.carom.views.internal.session.Workbench;
import dev.carom.views.internal.viewport.BookmarkViews;
import dev.carom.views.internal.viewport.GifAnimation;
import dev.carom.views.internal.viewport.ShotSettings;
import dev.carom.views.internal.viewport.Viewport;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/** Saves a range of ticks as a recording or an animated picture. */
final class RangeActions {
    private static final FileChoosers.Kind GIF = FileChoosers.Kind.of("Animated GIF", ".gif");

    /** In pixels. Issue trackers show no more, and refuse large files. */
    private static final double MAX_GIF_SIDE = 960;

    private static final int MIN_GIF_SIDE = 64;

    private final Session session;
    private final Playback playback;
    private final Viewport viewport;
    private final OpenFile openFile;
    private final RecordingSaver saver;

    RangeActions(Workbench workbench, OpenFile openFile, RecordingSaver saver) {
        session = workbench.session();
        playback = session.playback();
        viewport = workbench.viewport();
        this.openFile = openFile;
        this.saver = saver;
    }

    void install(Actions actions) {

        ObservableValue<Boolean> hasTicks = session.feed()
                .frameProperty()
                .map(frame -> frame.status().lastTick() > frame.status().firstTick());
        actions.add(Action.of("Save Range as Recording…", this::saveRecording)
                .icon(Feather.SCISSORS)
                .help("Saves the ticks that are marked on the timeline, or all, with their bookmarks.")
                .enabledWhen(hasTicks)
                .in(MenuGroup.FILE_RECORDING));
        actions.add(Action.of("Save Range as GIF…", this::saveGif)
                .icon(Feather.FILM)
                .help("Saves the ticks that are marked on the timeline, or all, as the view shows them now.")
                .enabledWhen(hasTicks)
                .in(MenuGroup.FILE_RECORDING));
    }

    /** A range without a bookmark gets one, so that it opens as it is seen now. */
    private void saveRecording() {
        TickSpan ticks = pausedRange();
        long tick = session.feed().frame().tick();
        Bookmark start =
                new Bookmark("Start", "", tick >= ticks.from() && tick <= ticks.to() ? tick : ticks.from(), 0, view());
        saver.saveTicks(
                ticks,
                suffix(ticks),
                kept -> kept.bookmarks().isEmpty() ? kept.withBookmarks(List.of(start)) : kept,
                () -> {});
    }

    private void saveGif() {
        TickSpan ticks = pausedRange();
        double scale = Math.min(1, MAX_GIF_SIDE / Math.max(viewport.getWidth(), viewport.getHeight()));
        ShotSettings settings = new ShotSettings(
                Math.max(MIN_GIF_SIDE, (int) (scale * viewport.getWidth())),
                Math.max(MIN_GIF_SIDE, (int) (scale * viewport.getHeight())),
                viewport.options().renderOptions().get(),
                Optional.of(view()),
                Optional.empty());
        Scene scene = session.document().scene();
        ReplacePrompt.choose(
                session,
                "Save Animated Picture",
                openFile.origin().name() + suffix(ticks),
                GIF,
                OutputKind.PICTURE,
                file -> {
                    Analyses run = playback.target().orElseThrow().ask();
                    session.work()
                            .start(
                                    "Drawing " + file.getFileName(),
                                    job -> {
                                        try (GifAnimation animation =
                                                new GifAnimation(scene, settings, ticks.from(), ticks.to())) {
                                            RecordingSaver.await(run.frames(
                                                    ticks.from(), ticks.to(), settings.interest(), animation));
                                            AtomicFile.write(file, out -> out.write(animation.finish()));
                                        }
                                        return file;
                                    },
                                    saved -> saver.report(ticks, saved));
                });
    }

    private TickSpan pausedRange() {
        if (playback.runningProperty().get()) {
            playback.send(Command.Transport.PAUSE);
        }
        return playback.range();
    }

    private Bookmark.View view() {
        return BookmarkViews.capture(viewport, session.feed().frame().names(), session.selection());
    }

    private static String suffix(TickSpan ticks) {
        return "-" + ticks.from() + "-" + ticks.to();
    }
}
