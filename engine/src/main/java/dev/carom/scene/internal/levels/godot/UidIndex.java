package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.LocalFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a file by its {@code uid://}, for when it has moved since the scene was saved. It scans on first need. */
final class UidIndex {
    private static final int MAX_FILES = 100_000;
    private static final int MAX_DEPTH = 32;
    private static final int HEADER_BYTES = 512;
    private static final String IMPORT = ".import";
    private static final Pattern UID = Pattern.compile("\\buid=\"(uid://\\w+)\"");

    private static final Pattern MODEL_IMPORT = Pattern.compile("(?i).*\\.(gltf|glb|obj|blend|fbx|dae)\\.import");

    private final Path root;
    private final Map<String, Path> files = new HashMap<>();
    private int seen = -1;

    UidIndex(Path root) {
        this.root = root;
    }

    /** Tells whether a file declares a uid, and it is not this one. */
    static boolean hasOtherUid(Path file, String uid) {
        Optional<String> own = GodotProject.isText(file)
                ? uidIn(file, true)
                : uidIn(file.resolveSibling(LocalFiles.name(file) + IMPORT), false);
        return own.filter(declared -> !declared.equals(uid)).isPresent();
    }

    Optional<Path> find(String uid) {
        if (!uid.startsWith("uid://")) {
            return Optional.empty();
        }
        if (seen < 0) {
            seen = 0;
            // Outside a project, subfolders are not searched: the scene may be in a home folder.
            scan(root, LocalFiles.find(root, "project.godot").isPresent() ? MAX_DEPTH : 0);
        }
        return Optional.ofNullable(files.get(uid));
    }

    private void scan(Path folder, int levelsLeft) {
        for (Path path : children(folder)) {
            String name = LocalFiles.name(path);
            if (seen++ >= MAX_FILES || name.startsWith(".")) {
                continue;
            }
            if (levelsLeft > 0 && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                scan(path, levelsLeft - 1);
            } else if (GodotProject.isText(path)) {
                uidIn(path, true).ifPresent(uid -> files.putIfAbsent(uid, path));
            } else if (MODEL_IMPORT.matcher(name).matches()) {
                uidIn(path, false).ifPresent(uid -> files.putIfAbsent(uid, path.resolveSibling(LocalFiles.stem(path))));
            }
        }
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.limit(MAX_FILES).sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    /** In a scene only the first heading counts: the later ones hold the uids of other files. */
    private static Optional<String> uidIn(Path file, boolean firstHeadingOnly) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream input = Files.newInputStream(file)) {
            String header = LocalFiles.text(input.readNBytes(HEADER_BYTES));
            Matcher uid = UID.matcher(firstHeadingOnly ? header.substring(0, header.indexOf(']') + 1) : header);
            return uid.find() ? Optional.of(uid.group(1)) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
