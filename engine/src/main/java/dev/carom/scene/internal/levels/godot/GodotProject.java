package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The project around a scene: its settings, and the files that resource paths name. Each file is parsed once. */
final class GodotProject {
    private static final String RES = "res://";
    private static final int NEWEST_FORMAT = 4;
    private static final Set<String> TEXT_EXTENSIONS = Set.of("tscn", "escn", "tres");
    private static final Set<String> BINARY_EXTENSIONS = Set.of("scn", "res", "shape", "mesh", "meshlib", "phymat");

    /** Where {@code res://} may be: the folder of project.godot or, if there is none, each folder above the scene. */
    private final List<Path> roots = new ArrayList<>();

    private final Optional<Path> settingsFile;
    private final UidIndex uids;
    private final Memoizer<Path, GodotFile> files = new Memoizer<>();
    private final Memoizer<Variant, Path> located = new Memoizer<>();

    /** A shape, a mesh, a material or a library. */
    record Resource(GodotType type, Properties properties) {}

    GodotProject(Path scene) {
        for (Path folder = LocalFiles.folderOf(scene); folder != null; folder = folder.getParent()) {
            roots.add(folder);
        }
        settingsFile = roots.stream()
                .flatMap(folder -> LocalFiles.find(folder, "project.godot").stream())
                .findFirst();
        settingsFile.ifPresent(file -> roots.retainAll(List.of(LocalFiles.folderOf(file))));
        uids = new UidIndex(roots.get(0));
    }

    Optional<GodotFile> settings() {
        return settingsFile.map(file -> GodotParser.parse(LocalFiles.text(file), file));
    }

    /** Returns a text scene or resource. */
    GodotFile open(Path path) {
        return files.get(path, () -> {
            GodotFile file = GodotParser.parse(LocalFiles.text(path), path);
            if (!file.kind().equals("gd_scene") && !file.kind().equals("gd_resource")) {
                throw new UnusableException(
                        file.name() + " is not a Godot scene or resource: it does not start with [gd_scene …].");
            }
            if (file.format() < 2 || file.format() > NEWEST_FORMAT) {
                throw new UnusableException(
                        file.name() + " has format " + file.format() + ". Carom reads formats 2, 3 and 4.");
            }
            return file;
        });
    }

    static boolean isText(Path file) {
        return TEXT_EXTENSIONS.contains(LocalFiles.extension(LocalFiles.name(file)));
    }

    static boolean isExternal(Variant value) {
        return value instanceof Variant.Link || (value instanceof Variant.Reference reference && reference.external());
    }

    /** Returns the file that an external resource is in. */
    Path locate(Variant value) {
        return located.get(value, () -> {
            if (value instanceof Variant.Link link) {
                return locate(link.file(), link.path(), link.path());
            } else if (value instanceof Variant.Reference reference && reference.external()) {
                Properties attributes =
                        reference.file().resource(true, reference.id()).attributes();
                return locate(
                        reference.file(),
                        attributes.text("path"),
                        attributes.text(attributes.has("uid") ? "uid" : "path"));
            }
            throw new UnusableException("It names no file to load.");
        });
    }

    private Path locate(GodotFile from, String written, String uid) {
        String path = written.replace('\\', '/');
        if (BINARY_EXTENSIONS.contains(LocalFiles.extension(path))) {
            throw new UnusableException(written + " is a binary resource. In Godot, save it as .tscn or .tres.");
        }
        if (!path.startsWith(RES) && !path.startsWith("uid://") && LocalFiles.isAddress(path)) {
            throw new UnusableException(written + " is not a file in the project, and Carom fetches nothing.");
        }
        Stream<Optional<Path>> places = path.startsWith(RES)
                ? roots.stream().map(root -> LocalFiles.find(root, path.substring(RES.length())))
                : Stream.of(LocalFiles.find(LocalFiles.folderOf(from.path()), path));
        return places.flatMap(Optional::stream)
                .findFirst()
                .or(() -> uids.find(uid))
                .orElseThrow(() -> new UnusableException((written.isEmpty() ? uid : written) + " is missing."));
    }

    Resource resource(Variant value) {
        if (value instanceof Variant.Reference reference && !reference.external()) {
            GodotFile.Section section = reference.file().resource(false, reference.id());
            return new Resource(
                    GodotType.of(section.attributes().text("type"), reference.file()), section.properties());
        }
        Path path = locate(value);
        if (!isText(path)) {
            throw new UnusableException(LocalFiles.name(path) + " is not a text resource.");
        }
        GodotFile file = open(path);
        return new Resource(GodotType.of(file.header().text("type"), file), file.properties("resource"));
    }
}
