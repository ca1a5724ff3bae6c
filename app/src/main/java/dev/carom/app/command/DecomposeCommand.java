package dev.carom.app.command;

import dev.carom.app.terminal.CommandException;
import dev.carom.app.terminal.ProgressBar;
import dev.carom.debug.internal.OutputKind;
import dev.carom.physics.KinematicPath;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsMesh;
import dev.carom.scene.OpenedScene;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.scene.SceneFiles;
import dev.carom.scene.internal.ConvexDecomposition;
import dev.carom.scene.internal.Counts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "decompose", description = "Replaces each mesh collider with convex hulls.")
final class DecomposeCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "IN", description = SCENE_HELP)
    private String input = "";

    @Parameters(index = "1", paramLabel = "OUT", description = "A .json, .tscn, .gltf or .glb file.")
    private Path output = Path.of("");

    @Option(
            names = "--hulls",
            paramLabel = "N",
            description = "The most hulls for one mesh, up to 1024; 16 unless given.")
    private int hulls = 16;

    @Option(names = "--hollow", description = "Leave the inside of a closed mesh empty, as for a room.")
    private boolean hollow;

    @Mixin
    private ForceOption force = new ForceOption();

    @Override
    public Integer call() throws IOException {
        if (hulls < 1 || hulls > 1024) {
            throw new CommandException("--hulls must be from 1 to 1024, not " + hulls);
        }
        requireSceneName(output);
        // The meshes would be gone for good.
        requireOtherFile(input, output);
        force.requireReplaceable(output, OutputKind.SCENE);
        Scene scene = read();
        List<SceneEntry> meshes = scene.entries().stream()
                .filter(entry -> entry.has(PhysicsMesh.class))
                .toList();
        meshes.stream()
                .filter(mesh -> mesh.has(PhysicsKinematicTag.class) && !mesh.has(KinematicPath.class))
                .forEach(mesh ->
                        warn("\"" + mesh.name() + "\" is kinematic: code that moves it must move each of its hulls"));
        Scene result;
        try (ProgressBar progress = progress("decomposing")) {
            result = new ConvexDecomposition(hulls, hollow)
                    .apply(scene, meshes.stream().map(SceneEntry::id).toList(), progress::show, () -> false);
        }
        SceneFiles.save(result, output).forEach(this::warn);
        int made = meshes.size() + result.entries().size() - scene.entries().size();
        terminal()
                .line(Counts.text(meshes.size(), "mesh", "meshes") + " became " + Counts.text(made, "hull", "hulls")
                        + ".");
        return ExitStatus.DONE;
    }

    private Scene read() throws IOException {
        if (!endsIn(input, ".json") || !Files.isRegularFile(Path.of(input))) {
            return openScene(input);
        }
        OpenedScene opened = ConvexDecomposition.open(Path.of(input));
        opened.warnings().forEach(this::warn);
        return opened.scene();
    }
}
