package dev.carom.views.internal.tabs.parts;

import dev.carom.debug.internal.ErrorText;
import dev.carom.scene.internal.AtomicFile;
import dev.carom.views.internal.actions.Action;
import dev.carom.views.internal.actions.Buttons;
import dev.carom.views.internal.files.FileExtensions;
import dev.carom.views.internal.session.FileChoosers;
import dev.carom.views.internal.session.Session;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ButtonBase;
import org.kordamp.ikonli.feather.Feather;

/** Asks for a file and writes a table to it, off the FX thread. */
public final class CsvExport {
    private static final FileChoosers.Kind CSV = FileChoosers.Kind.of("CSV table", ".csv");

    private CsvExport() {}

    /** Returns a button that exports the rows on show. For "contacts" its id is {@code export-contacts}. */
    public static <T> ButtonBase button(Session session, String what, DataTable<T> table) {
        return Buttons.icon(action(session, what, () -> {
                    List<T> rows = table.rows();
                    return () -> table.csv(rows);
                })
                .enabledWhen(Bindings.isNotEmpty(table.node().getItems())));
    }

    /**
     * Returns an action that exports any table.
     *
     * @param snapshot is called on the FX thread at the click; what it returns makes the text on another
     */
    public static Action action(Session session, String what, Supplier<Callable<String>> snapshot) {
        return Action.of("Export " + what, () -> export(session, what, snapshot.get()))
                .icon(Feather.DOWNLOAD)
                .help("Writes a CSV file, with every digit.");
    }

    private static void export(Session session, String what, Callable<String> text) {
        session.choosers()
                .save("Export " + what, what + ".csv", CSV)
                .ifPresent(chosen ->
                        FileExtensions.settle(chosen, CSV, session.questions(), file -> write(session, file, text)));
    }

    private static void write(Session session, Path file, Callable<String> text) {
        session.work()
                .write(
                        "Writing " + file.getFileName(),
                        job -> {
                            byte[] bytes = text.call().getBytes(StandardCharsets.UTF_8);
                            AtomicFile.write(file, out -> out.write(bytes));
                            return file;
                        },
                        written -> session.notices().info("Wrote " + written),
                        failure ->
                                session.notices().error("The table was not written: " + ErrorText.describe(failure)));
    }
}
