package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.LocalFiles;
import dev.carom.scene.internal.levels.common.Memoizer;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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

    /** Returns the project around a scene, in which that scene has this text whatever the disk holds. */
    static GodotProject withText(Path scene, String text) {
        GodotProject project = new GodotProject(scene);
        project.files.get(
                scene,
                () -> checked(GodotParser.parse(text.replace("\r\n", "\n").replace('\r', '\n'), scene)));
        return project;
    }

    Optional<GodotFile> settings() {
        return settingsFile.map(file -> GodotParser.parse(LocalFiles.text(file), file));
    }

    /** Returns a scene or a resource, text or binary. */
    GodotFile open(Path path) {
        return files.get(path, () -> {
            byte[] bytes = LocalFiles.bytes(path);
            return checked(
                    BinaryResources.isBinary(bytes)
                            ? BinaryResources.parse(bytes, path)
                            : GodotParser.parse(LocalFiles.text(bytes), path));
        });
    }

    private static GodotFile checked(GodotFile file) {
        if (!file.kind().equals("gd_scene") && !file.kind().equals("gd_resource")) {
            throw new UnusableException(
                    file.name() + " is not a Godot scene or resource: it does not start with [gd_scene …].");
        }
        if (file.format() < 2 || file.format() > NEWEST_FORMAT) {
            throw new UnusableException(
                    file.name() + " has format " + file.format() + ". Carom reads formats 2, 3 and 4.");
        }
        return file;
    }

    static boolean isText(Path file) {
        return TEXT_EXTENSIONS.contains(LocalFiles.extension(LocalFiles.name(file)));
    }

    /** Tells whether a file is in one of Godot's own formats, and so needs no import. */
    static boolean isNative(Path file) {
        return isText(file) || BINARY_EXTENSIONS.contains(LocalFiles.extension(LocalFiles.name(file)));
    }

    /** Returns the {@code .import} file beside a model. */
    static Optional<GodotFile> importSettings(Path model) {
        return LocalFiles.find(LocalFiles.folderOf(model), LocalFiles.name(model) + ".import")
                .map(found -> GodotParser.parse(LocalFiles.text(found), found));
    }

    /** Returns the scene that Godot's importer made of a model, unless the model has changed since. */
    Optional<Path> importedScene(Path model) {
        return importSettings(model)
                .map(settings -> settings.properties("remap").text("path"))
                .filter(path -> path.startsWith(RES) && path.endsWith(".scn"))
                .flatMap(this::find)
                .filter(scene -> isImportOf(scene, model));
    }

    /** Beside each imported file, Godot keeps the MD5 sum of its source. */
    private static boolean isImportOf(Path scene, Path model) {
        try {
            String sum =
                    HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(LocalFiles.bytes(model)));
            return LocalFiles.find(LocalFiles.folderOf(scene), LocalFiles.stem(scene) + ".md5")
                    .map(sums -> LocalFiles.text(sums).contains(sum))
                    .orElse(true);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every Java has MD5", impossible);
        }
    }

    private Optional<Path> find(String resourcePath) {
        return roots.stream()
                .flatMap(root -> LocalFiles.find(root, resourcePath.substring(RES.length())).stream())
                .findFirst();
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

        if (!path.startsWith(RES) && !path.startsWith("uid://") && LocalFiles.isAddress(path)) {
            throw new UnusableException(written + " is not a file in the project, and Carom fetches nothing.");
        }
        Optional<Path> byPath =
                path.startsWith(RES) ? find(path) : LocalFiles.find(LocalFiles.folderOf(from.path()), path);
        // As in Godot the uid wins. The project is only searched for it when the path does not lead there.
        return byPath.filter(file -> !UidIndex.hasOtherUid(file, uid))
                .or(() -> uids.find(uid))
                .or(() -> byPath)
                .orElseThrow(() -> new UnusableException((written.isEmpty() ? uid : written) + " is missing."));
    }

    Resource resource(Variant value) {
        if (value instanceof Variant.Reference reference && !reference.external()) {
            GodotFile.Section section = reference.file().resource(false, reference.id());
            return new Resource(
                    GodotType.of(section.attributes().text("type"), reference.file()), section.properties());
        }
        Path path = locate(value);
        if (!isNative(path)) {
            throw new UnusableException(LocalFiles.name(path) + " is not a Godot resource.");
        }
        GodotFile file = open(path);
        return new Resource(GodotType.of(file.header().text("type"), file), file.properties("resource"));
    }
}
