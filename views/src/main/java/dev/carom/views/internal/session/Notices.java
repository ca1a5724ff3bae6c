package dev.carom.views.internal.session;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The notices on show, oldest first. */
public final class Notices {
    private static final int MAX_SHOWN = 4;

    private final ObservableList<Notice> shown = FXCollections.observableArrayList();
    private final ObservableList<Notice> view = FXCollections.unmodifiableObservableList(shown);

    public ObservableList<Notice> shown() {
        return view;
    }

    public void info(String text) {
        show(new Notice(Notice.Level.INFO, text));
    }

    public void warn(String text) {
        show(new Notice(Notice.Level.WARNING, text));
    }

    public void error(String text) {
        show(new Notice(Notice.Level.ERROR, text));
    }

    public void dismiss(Notice notice) {
        shown.remove(notice);
    }

    public void clear() {
        shown.clear();
    }

    private void show(Notice notice) {
        shown.removeIf(old -> old.equals(notice) || old.level() == Notice.Level.INFO);
        if (shown.size() == MAX_SHOWN) {
            shown.remove(0);
        }
        shown.add(notice);
    }
}
