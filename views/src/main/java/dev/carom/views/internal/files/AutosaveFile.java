package dev.carom.views.internal.files;

import dev.carom.scene.Scene;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;

/** Unsaved work on disk: a scene file, and beside it a note of whose it is and where it belongs. */
record AutosaveFile(Path note) {
    private static final String NOTE_ENDING = ".properties";

    static AutosaveFile fresh(Path folder) {
        return new AutosaveFile(folder.resolve(UUID.randomUUID() + NOTE_ENDING));
    }

    /** Returns the drafts whose editors are no longer running, the latest first. */
    static List<AutosaveFile> abandoned(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(NOTE_ENDING))
                    .map(AutosaveFile::new)
                    .filter(draft -> Files.exists(draft.scene()) && !draft.isInUse())
                    .sorted(Comparator.comparing(AutosaveFile::writtenAt).reversed())
                    .toList();
        }
    }

    Path scene() {
        String name = String.valueOf(note.getFileName());
        return note.resolveSibling(name.substring(0, name.length() - NOTE_ENDING.length()) + SceneFiles.EXTENSION);
    }

    Instant writtenAt() {
        return FileStamp.of(scene()).modified();
    }

    /** Writes the draft, with the state of the file that was edited. */
    void write(Scene scene, SceneOrigin origin, FileStamp stamp) throws IOException {
        Properties facts = new Properties();
        facts.setProperty("name", origin.name());
        origin.source().ifPresent(file -> facts.setProperty("source", file.toString()));
        origin.saveTo().ifPresent(file -> facts.setProperty("saveTo", file.toString()));
        facts.setProperty("stamp", stamp.toString());
        facts.setProperty("editor", identity(ProcessHandle.current()));
        Files.createDirectories(Objects.requireNonNull(note.getParent()));
        AtomicFile.write(note, out -> facts.store(out, "Unsaved work"));
        SceneFiles.save(scene, scene());
    }

    /** Returns where the work belongs. If that file has changed since, Save must not replace it unasked. */
    SceneOrigin origin() {
        Properties facts = facts();
        Optional<Path> source = Optional.ofNullable(facts.getProperty("source")).map(Path::of);
        Optional<Path> saveTo = Optional.ofNullable(facts.getProperty("saveTo"))
                .map(Path::of)
                .filter(file -> FileStamp.of(file).toString().equals(facts.getProperty("stamp")));
        return new SceneOrigin(facts.getProperty("name", "untitled"), source, saveTo);
    }

    boolean delete() throws IOException {
        Files.deleteIfExists(scene());
        return Files.deleteIfExists(note);
    }

    private boolean isInUse() {
        String editor = facts().getProperty("editor", "");
        try {
            long pid = Long.parseLong(editor.substring(0, Math.max(0, editor.indexOf(' '))));
            return ProcessHandle.of(pid).map(AutosaveFile::identity).equals(Optional.of(editor));
        } catch (NumberFormatException damaged) {
            return false;
        }
    }

    /** A process's number alone is used again, after a restart of the machine above all. */
    private static String identity(ProcessHandle process) {
        return process.pid() + " " + process.info().startInstant().orElse(Instant.EPOCH);
    }

    private Properties facts() {
        Properties facts = new Properties();
        try (InputStream in = Files.newInputStream(note)) {
            facts.load(in);
            return facts;
        } catch (IOException | IllegalArgumentException damaged) {
            return new Properties();
        }
    }
}
