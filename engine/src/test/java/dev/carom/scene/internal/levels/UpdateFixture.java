package dev.carom.scene.internal.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.math.Vec3;
import dev.carom.physics.PhysicsBox;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.internal.levels.common.Decimals;
import dev.carom.scene.internal.levels.godot.LevelUpdate;
import dev.carom.scene.internal.levels.merge.LevelChange;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** A level on disk, and a scene of it that is edited and written back. */
abstract class UpdateFixture extends LevelFixture {
    Path level;
    Scene scene;
    String original;

    static String at(double x, double y, double z) {
        return "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, %s, %s, %s)"
                .formatted(Decimals.plain(x), Decimals.plain(y), Decimals.plain(z));
    }

    void open(String... sections) {
        open(scene("level.tscn", sections));
    }

    void open(Path file) {
        level = file;
        original = text();
        scene = read(file).scene();
    }

    String text() {
        try {
            return Files.readString(level);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void changeInGodot(String from, String to) {
        assertThat(text()).contains(from);
        write(level.getFileName().toString(), text().replace(from, to));
    }

    void edit(String name, UnaryOperator<SceneEntry> change) {
        scene = scene.update(named(name).id(), change);
    }

    void move(String name, double x, double y, double z) {
        edit(name, entry -> entry.movedBy(new Vec3(x, y, z)));
    }

    void resize(String name, double x, double y, double z) {
        edit(name, entry -> entry.with(new PhysicsBox(new Vec3(x, y, z).times(0.5))));
    }

    void delete(String name) {
        scene = scene.remove(named(name).id());
    }

    SceneEntry named(String name) {
        return scene.named(name).orElseThrow(() -> new AssertionError(name + " is not in " + scene.entries()));
    }

    LevelUpdate apply() {
        return apply(false, false);
    }

    LevelUpdate apply(boolean withArt, boolean overwrite) {
        LevelUpdate update = Levels.update(scene, level, new LevelUpdate.Options(withArt, overwrite));
        update.write();
        scene = scene.withLevelLink(update.link());
        return update;
    }

    /** Applies edits that must all be written, and then be no edits any more. */
    LevelUpdate applyAll() {
        LevelUpdate update = apply();
        assertThat(update.changes())
                .noneMatch(change -> change.isLeftOut() || change.kind() == LevelChange.Kind.WARNING);
        assertThat(apply().changes()).isEmpty();
        return update;
    }

    static List<String> lines(LevelUpdate update) {
        return update.changes().stream().map(LevelChange::toString).toList();
    }
}
