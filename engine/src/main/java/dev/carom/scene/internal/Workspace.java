package dev.carom.scene.internal;

import dev.carom.ecs.Component;
import dev.carom.ecs.Field;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneException;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the window keeps with a scene or a recording. A scene file holds it as a singleton, which never reaches a world. */
@Component(help = "Bookmarks, breakpoints and the export's target. The simulation ignores it.")
public record Workspace(
        @Field(help = "A recording opens at the first.") List<Bookmark> bookmarks,
        List<Breakpoint> breakpoints,

        @Field(help = "The file that Export Again writes, relative to the scene file.")
        String exportFile,

        @Field(help = "Which Godot a .tscn export is for.", min = 3, max = 4)
        int godotVersion) {
    public static final Workspace DEFAULT = new Workspace(List.of(), List.of(), "", 4);

    public record Breakpoint(
            @Field(help = "As carom run --until takes it.") String condition, boolean enabled) {
        public static final Breakpoint DEFAULT = new Breakpoint("", true);
    }

    public Workspace {
        bookmarks = List.copyOf(bookmarks);
        breakpoints = List.copyOf(breakpoints);
    }

    public static Workspace of(Scene scene) {
        return scene.singleton(Workspace.class);
    }

    /** Returns a scene with this workspace in place of its own. */
    public Scene putInto(Scene scene) {
        return equals(DEFAULT) ? scene.withoutSingleton(Workspace.class) : scene.withSingleton(this);
    }

    public Workspace withBookmarks(List<Bookmark> bookmarks) {
        return new Workspace(bookmarks, breakpoints, exportFile, godotVersion);
    }

    public Workspace withBreakpoints(List<Breakpoint> breakpoints) {
        return new Workspace(bookmarks, breakpoints, exportFile, godotVersion);
    }

    public Workspace withExport(String exportFile, int godotVersion) {
        return new Workspace(bookmarks, breakpoints, exportFile, godotVersion);
    }

    /**
     * Returns the bookmark of a name.
     *
     * @throws SceneException if there is none, with the names that there are
     */
    public Bookmark bookmark(String name, String file) {
        String known = bookmarks.stream()
                .map(each -> '"' + JsonText.shown(each.name()) + '"')
                .collect(Collectors.joining(", "));
        return bookmarks.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new SceneException(
                        file,
                        "there is no bookmark \"" + name + "\". It has " + (known.isEmpty() ? "none" : known),
                        null));
    }

    /** Returns what belongs with a recording of some ticks of one run, out of so many. */
    public Workspace within(long from, long to, int run, int runs) {
        return DEFAULT.withBreakpoints(breakpoints)
                .withBookmarks(bookmarks.stream()
                        .filter(each -> each.tick() >= from && each.tick() <= to && each.isIn(run, runs))
                        .map(each -> each.at(each.tick(), 0))
                        .toList());
    }

    /** Returns the export's file, unless there is none or this system could have none of its name. */
    public Optional<Path> exportPath() {
        try {
            return exportFile.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Path.of(exportFile)).filter(path -> path.getFileName() != null);
        } catch (InvalidPathException foreign) {
            return Optional.empty();
        }
    }

    /** Makes the export's path absolute, after reading a file. */
    public Workspace readFrom(Path file) {
        return withExport(
                exportPath()
                        .map(path -> file.toAbsolutePath()
                                .resolveSibling(path)
                                .normalize()
                                .toString())
                        .orElse(""),
                godotVersion);
    }

    /** Makes the export's path relative, before writing a file, so that the two can move together. */
    public Workspace writtenTo(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("").normalize();
        return exportPath()
                .filter(path -> path.isAbsolute() && Objects.equals(path.getRoot(), folder.getRoot()))
                .map(path ->
                        withExport(folder.relativize(path).toString().replace(File.separatorChar, '/'), godotVersion))
                .orElse(this);
    }
}
