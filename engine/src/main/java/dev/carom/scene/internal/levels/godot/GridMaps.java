package dev.carom.scene.internal.levels.godot;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsLayer;
import dev.carom.scene.internal.levels.common.Affine;
import dev.carom.scene.internal.levels.common.BodyKind;
import dev.carom.scene.internal.levels.common.BodyMotion;
import dev.carom.scene.internal.levels.common.ImportedBody;
import dev.carom.scene.internal.levels.common.LevelBuilder;
import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.NodePaths;
import dev.carom.scene.internal.levels.common.SourceShape;
import dev.carom.scene.internal.levels.common.SurfaceMaterial;
import dev.carom.scene.internal.levels.common.UnusableException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Places the shapes of a mesh library in the cells of a {@code GridMap}. */
final class GridMaps {
    /**
     * The 24 ways to turn a cell, in the order in which Godot numbers them: each is where X goes, then where Y goes.
     * Lower case is the negative direction.
     */
    private static final List<String> TURNS = List.of(
            "XY", "Yx", "xy", "yX", "XZ", "YZ", "xZ", "yZ", "Xy", "YX", "xY", "yx", "Xz", "Yz", "xz", "yz", "zY", "zx",
            "zy", "zX", "Zy", "ZX", "ZY", "Zx");

    private final GodotProject project;
    private final GodotShapes shapes;
    private final LevelBuilder level;
    private final BiConsumer<ImportedBody.BodyShape, EntryNode> nodes;
    private long cellCount;

    /** A cell that holds an item of the library, in one of the 24 turns. */
    record MapCell(NodeVisit map, int x, int y, int z, int item, int turn) {
        Affine world() {
            return map.world().times(cellTransform(map.properties(), new Vec3(x, y, z), turn));
        }

        String path(String itemName) {
            return NodePaths.join(map.path(), itemName + " (" + x + ", " + y + ", " + z + ")");
        }
    }

    private record ItemShape(SourceShape form, Affine transform) {}

    private record LibraryItem(String name, List<ItemShape> parts) {}

    GridMaps(
            GodotProject project,
            GodotShapes shapes,
            LevelBuilder level,
            BiConsumer<ImportedBody.BodyShape, EntryNode> nodes) {
        this.nodes = nodes;
        this.project = project;
        this.shapes = shapes;
        this.level = level;
    }

    void add(NodeVisit visit) {
        Properties map = visit.properties();
        List<MapCell> cells = cells(visit);
        if (cells.isEmpty()) {
            return;
        }
        cellCount += cells.size();
        Limit.CELLS.check(cellCount, visit.path());
        Variant libraryValue = map.find("mesh_library")
                .or(() -> map.find("theme"))
                .orElseThrow(() -> UnusableException.inactive("It has no mesh library."));
        Properties library = project.resource(libraryValue).properties();
        Map<Integer, LibraryItem> items = new HashMap<>();
        long colliders = 0;
        for (MapCell cell : cells) {
            colliders += items.computeIfAbsent(cell.item, id -> item(library, id, visit.path()))
                    .parts
                    .size();
        }
        level.expectColliders(colliders, visit.path());
        ImportedBody body = level.addBody(visit.path(), BodyKind.WORLD, BodyMotion.DEFAULT, null);
        PhysicsLayer layers = GodotShapes.layers(map);
        EntryNode node = new EntryNode(EntryNode.Role.CELL, visit, visit);
        SurfaceMaterial material = shapes.material(visit, "physics_material", level.report());
        for (MapCell cell : cells) {
            LibraryItem item = Objects.requireNonNull(items.get(cell.item));
            Affine placed = cell.world();
            String name = cell.path(item.name);
            for (ItemShape part : item.parts) {
                ImportedBody.BodyShape collider =
                        new ImportedBody.BodyShape(name, part.form, placed.times(part.transform), layers, material);
                level.addCollider(body, collider);
                nodes.accept(collider, node);
            }
        }
    }

    /** A cell is three 32-bit words. The first two hold x, y and z as 16 bits each, and the third the item and its turn. */
    static List<MapCell> cells(NodeVisit map) {
        double[] words = map.properties().entries("data").packed("cells", 3);
        Limit.CELLS.check(words.length / 3, map.path());
        return IntStream.iterate(0, at -> at < words.length, at -> at + 3)
                .mapToObj(at -> new MapCell(
                        map,
                        (short) word(words, at),
                        word(words, at) >> 16,
                        (short) word(words, at + 1),
                        word(words, at + 2) & 0xFFFF,
                        (word(words, at + 2) >> 16) & 0x1F))
                .toList();
    }

    private static int word(double[] cells, int index) {
        return (int) (long) cells[index];
    }

    private static Affine cellTransform(Properties map, Vec3 cell, int turn) {
        Vec3 centring = new Vec3(
                map.flag("cell_center_x", true) ? 0.5 : 0,
                map.flag("cell_center_y", true) ? 0.5 : 0,
                map.flag("cell_center_z", true) ? 0.5 : 0);
        String axes = TURNS.get(turn < TURNS.size() ? turn : 0);
        Vec3 x = direction(axes.charAt(0));
        Vec3 y = direction(axes.charAt(1));
        return new Affine(x, y, x.cross(y), cell.plus(centring).times(map.vector("cell_size", Vec3.all(2))))
                .times(Affine.scaling(Vec3.all(map.number("cell_scale", 1))));
    }

    private static Vec3 direction(char letter) {
        return Vec3.ZERO.with(Character.toUpperCase(letter) - 'X', Character.isUpperCase(letter) ? 1 : -1);
    }

    /** An item's shapes are a list in which each shape is followed by its transform. */
    private LibraryItem item(Properties library, int id, String mapPath) {
        String prefix = "item/" + id + "/";
        String name = library.text(prefix + "name").isBlank() ? "item " + id : library.text(prefix + "name");
        String path = NodePaths.join(mapPath, name);
        List<Variant> list = new ArrayList<>(library.items(prefix + "shapes"));
        library.find(prefix + "shape").ifPresent(list::add);
        if (list.isEmpty()) {
            level.report()
                    .skipped(
                            path,
                            library.has(prefix + "name") || library.has(prefix + "mesh")
                                    ? "The item has no collision shape in its library."
                                    : "The mesh library has no such item.");
        }
        List<ItemShape> parts = new ArrayList<>();
        for (int index = 0; index < list.size(); index += 2) {
            Variant shape = list.get(index);
            Properties placement =
                    new Properties(Map.of("transform", index + 1 < list.size() ? list.get(index + 1) : Variant.NULL));
            level.report()
                    .attempt(path, () -> parts.add(new ItemShape(shapes.form(shape, path), Transforms.of(placement))));
        }
        return new LibraryItem(name, parts);
    }
}
