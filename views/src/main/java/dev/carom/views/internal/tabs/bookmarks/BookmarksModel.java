package dev.carom.views.internal.tabs.bookmarks;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.physics.ColliderId;
import dev.carom.scene.internal.Bookmark;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.viewport.BookmarkViews;
import dev.carom.views.internal.viewport.Viewport;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes, changes and goes to the document's bookmarks. */
public final class BookmarksModel {
    private final Session session;
    private final Viewport viewport;
    private final Consumer<Optional<ColliderId>> follow;

    /** The bookmark whose selection waits for its tick's frame, and the command that brings that. */
    private @Nullable Bookmark arriving;

    private long command;

    /** @param follow makes the camera move with a collider, or with none */
    public BookmarksModel(Session session, Viewport viewport, Consumer<Optional<ColliderId>> follow) {
        this.session = session;
        this.viewport = viewport;
        this.follow = follow;
        session.playback().targetProperty().addListener((source, old, target) -> arriving = null);
        session.feed().frameProperty().addListener((source, old, frame) -> arrive(frame));
    }

    List<Bookmark> all() {
        return session.document().workspace().bookmarks();
    }

    /** Adds a bookmark of what is shown, and pauses there. */
    void add() {
        Set<String> taken = new HashSet<>(all().stream().map(Bookmark::name).toList());
        int number = all().size() + 1;
        while (taken.contains("Bookmark " + number)) {
            number++;
        }
        Bookmark added = here("Bookmark " + number, "");
        set(Stream.concat(all().stream(), Stream.of(added)).toList());
        if (session.playback().runningProperty().get()) {
            session.playback().send(new Command.Seek(added.tick()));
        }
    }

    /** Moves a bookmark to what is shown. */
    void update(String name) {
        change(name, old -> here(name, old.note()));
    }

    /** Renames a bookmark, or says why not. */
    Optional<String> rename(String name, String typed) {
        String wanted = typed.strip();
        if (wanted.isEmpty()
                || (!wanted.equals(name)
                        && all().stream().anyMatch(other -> other.name().equals(wanted)))) {
            return Optional.of(
                    wanted.isEmpty() ? "A bookmark needs a name." : "Another bookmark is called “" + wanted + "”.");
        }
        change(name, old -> old.withText(wanted, old.note()));
        return Optional.empty();
    }

    void setNote(String name, String note) {
        change(name, old -> old.withText(name, note));
    }

    void remove(String name) {
        set(all().stream().filter(each -> !each.name().equals(name)).toList());
    }

    /** Makes a bookmark the one at which a recording opens. */
    void putFirst(String name) {
        set(all().stream()
                .sorted(Comparator.comparing(each -> !each.name().equals(name)))
                .toList());
    }

    /** Goes where a file that was just opened asks for. */
    public void open(Optional<Bookmark> bookmark, OptionalLong tick) {
        bookmark.ifPresentOrElse(
                saved -> goTo(saved.at(tick.orElse(saved.tick()), saved.run())),
                () -> tick.ifPresent(wanted -> session.playback().send(new Command.RunTo(wanted))));
    }

    void goTo(Bookmark bookmark) {
        follow.accept(Optional.empty());
        viewport.openWith(BookmarkViews.camera(bookmark.view()));
        viewport.options()
                .adopt(BookmarkViews.options(
                        bookmark.view(), viewport.options().renderOptions().get()));
        session.visibility().hiddenLayersProperty().set(bookmark.view().hiddenLayers());
        RunStatus.Runs runs = session.feed().frame().status().runs();
        if (bookmark.run() != 0 || runs.shown() != runs.last()) {
            session.playback().send(new Command.ShowRun(bookmark.run() == 0 ? runs.last() : bookmark.run()));
        }
        arriving = bookmark;
        command = session.playback().send(new Command.RunTo(bookmark.tick()));
    }

    private void arrive(Frame frame) {
        Bookmark bookmark = arriving;
        if (bookmark == null
                || frame.status().lastCommand() < command
                || frame.status().mode() == RunStatus.Mode.SEEKING) {
            return;
        }
        arriving = null;
        List<ColliderId> ids = BookmarkViews.find(bookmark.view().selection(), frame.names());
        if (bookmark.view().contact() && ids.size() == 2) {
            session.selection().selectContact(ids.get(0), ids.get(1));
        } else {
            session.selection().select(ids);
        }
        BookmarkViews.find(List.of(bookmark.view().follow()), frame.names()).stream()
                .findFirst()
                .ifPresent(id -> follow.accept(Optional.of(id)));
        if (!bookmark.note().isEmpty()) {
            session.notices().info(bookmark.name() + ": " + bookmark.note());
        }
    }

    private Bookmark here(String name, String note) {
        Frame frame = session.feed().frame();
        RunStatus.Runs runs = frame.status().runs();
        return new Bookmark(
                name,
                note,
                frame.tick(),
                runs.last() == 1 && session.playback().mode() != Mode.ATTACHED ? 0 : runs.shown(),
                BookmarkViews.capture(viewport, frame.names(), session.selection()));
    }

    private void change(String name, UnaryOperator<Bookmark> change) {
        set(all().stream()
                .map(each -> each.name().equals(name) ? change.apply(each) : each)
                .toList());
    }

    private void set(List<Bookmark> bookmarks) {
        session.document()
                .workspaceProperty()
                .set(session.document().workspace().withBookmarks(bookmarks));
    }
}
