package dev.carom.stream.internal;

import dev.carom.scene.internal.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds the GDScript add-on to a Godot 4 project, and removes it. Of {@code project.godot} only its own line changes. */
public final class GodotAddon {
    /** The add-on's scripts, each in the resources under its name and {@code .gd}. */
    static final List<String> SCRIPTS = List.of(
            "carom",
            "body",
            "contacts",
            "csg",
            "edits",
            "entries",
            "grid_map",
            "joints",
            "json",
            "level_body",
            "link",
            "node_body",
            "queries",
            "session",
            "shapes",
            "tick_line",
            "tracker");

    private static final String SETTINGS = "project.godot";
    private static final String FOLDER = "addons/carom";
    private static final String AUTOLOAD = "res://" + FOLDER + "/carom.gd";
    private static final Pattern VERSION = Pattern.compile("(?m)^\\W*config_version\\s*=\\s*(\\d{1,9})");
    private static final int GODOT_4_VERSION = 5;

    /** The section's heading with its blank lines, and then its body. */
    private static final Pattern SECTION = Pattern.compile("(?ms)^(\\[autoload][ \\t]*(?:\\R+|\\z))(.*?)(?=^\\[|\\z)");

    private static final Pattern ENTRY = Pattern.compile("(?m)^Carom\\s*=\\s*\"\\*?([^\"]*)\".*\\R?");
    private static final Pattern CALL = Pattern.compile("\\bCarom\\.\\w");

    private final Path root;

    private GodotAddon(Path root) {
        this.root = root;
    }

    /**
     * Finds a project by its folder or by its {@code project.godot}.
     *
     * @throws IOException with a message for people, if it is no project
     */
    public static GodotAddon in(Path project) throws IOException {
        Path root = project.endsWith(SETTINGS) ? project.resolveSibling("") : project;
        if (!Files.isRegularFile(root.resolve(SETTINGS))) {
            throw new IOException(project + ": this is not a Godot project's folder: it has no " + SETTINGS);
        }
        return new GodotAddon(root);
    }

    public String installedMessage() {
        return "Added " + folder() + " and the autoload Carom. If the project is open in Godot, reload it.";
    }

    /** Words the result of {@link #remove}. */
    public String removedMessage(boolean wasThere) {
        return wasThere ? "Removed " + folder() + " and the autoload Carom." : root + " does not have the add-on.";
    }

    private Path folder() {
        return root.resolve(FOLDER);
    }

    /** Writes the scripts, over those of any earlier version, and registers the autoload {@code Carom}. */
    public void install() throws IOException {
        String settings = readSettings();
        Matcher version = VERSION.matcher(settings);
        if (version.find() && Integer.parseInt(version.group(1)) < GODOT_4_VERSION) {
            throw new IOException(
                    root.resolve(SETTINGS) + ": this project is for Godot 3, and the add-on needs Godot 4.4 or later");
        }
        Optional<String> taken = autoload(settings);
        if (taken.isPresent() && !isOwn(taken.get())) {
            throw new IOException(root.resolve(SETTINGS) + ": the autoload Carom is already " + taken.get()
                    + ". Rename that one first");
        }
        try {
            Files.createDirectories(folder());
        } catch (IOException e) {
            throw new IOException(folder() + ": cannot be made: " + AtomicFile.reason(e), e);
        }
        for (String script : SCRIPTS) {
            try (InputStream in = GodotAddon.class.getResourceAsStream("/dev/carom/godot/" + script + ".gd")) {
                AtomicFile.write(folder().resolve(script + ".gd"), Objects.requireNonNull(in)::transferTo);
            }
        }
        if (taken.isEmpty()) {
            writeSettings(withAutoload(settings));
        }
    }

    /** Removes the autoload and the add-on's own files. Returns whether there was anything to remove. */
    public boolean remove() throws IOException {
        String settings = readSettings();
        boolean found =
                autoload(settings).isPresent() && isOwn(autoload(settings).get());
        if (found) {
            writeSettings(withoutAutoload(settings));
        }
        for (String script : SCRIPTS) {
            found |= Files.deleteIfExists(folder().resolve(script + ".gd"));
            Files.deleteIfExists(folder().resolve(script + ".gd.uid"));
        }
        deleteIfEmpty(folder());
        deleteIfEmpty(root.resolve("addons"));
        return found;
    }

    /** Lists the game's scripts that call the autoload, and so do not compile without it. */
    public List<String> callerWarnings() throws IOException {
        List<String> callers = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(".gd")
                        && !file.startsWith(folder())
                        && Files.isRegularFile(file)
                        && CALL.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                                .find()) {
                    callers.add(file + " calls Carom, and does not compile without the add-on");
                }
            }
        }
        return callers;
    }

    /** Godot's editor rewrites an autoload's path as the script's uid. */
    private boolean isOwn(String path) throws IOException {
        Path uid = folder().resolve("carom.gd.uid");
        return path.equals(AUTOLOAD)
                || (Files.isRegularFile(uid) && Files.readString(uid).strip().equals(path));
    }

    private static Optional<String> autoload(String settings) {
        return SECTION.matcher(settings)
                .results()
                .flatMap(section -> ENTRY.matcher(section.group(2)).results())
                .map(entry -> entry.group(1))
                .findFirst();
    }

    /** It goes first, so that other autoloads can call it from the start. */
    private static String withAutoload(String settings) {
        String end = settings.contains("\r\n") ? "\r\n" : "\n";
        String entry = "Carom=\"*" + AUTOLOAD + "\"" + end;
        Matcher section = SECTION.matcher(settings);
        if (!section.find()) {
            return settings + end + "[autoload]" + end + end + entry;
        }
        String before = settings.substring(0, section.end(1));
        return before + (before.endsWith("\n") ? "" : end) + entry + settings.substring(section.end(1));
    }

    private static String withoutAutoload(String settings) {
        String rest = SECTION.matcher(settings)
                .replaceAll(section -> Matcher.quoteReplacement(
                        section.group(1) + ENTRY.matcher(section.group(2)).replaceAll("")));
        return rest.replaceFirst("\\R\\[autoload]\\s*\\z", "");
    }

    /** Latin-1 maps each byte to itself, so whatever else the file holds is written back as it was. */
    private String readSettings() throws IOException {
        try {
            return Files.readString(root.resolve(SETTINGS), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new IOException(root.resolve(SETTINGS) + ": cannot be read: " + AtomicFile.reason(e), e);
        }
    }

    private void writeSettings(String settings) throws IOException {
        AtomicFile.write(root.resolve(SETTINGS), out -> out.write(settings.getBytes(StandardCharsets.ISO_8859_1)));
    }

    private static void deleteIfEmpty(Path folder) throws IOException {
        if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> files = Files.list(folder)) {
                if (files.findAny().isPresent()) {
                    return;
                }
            }
            Files.delete(folder);
        }
    }
}
