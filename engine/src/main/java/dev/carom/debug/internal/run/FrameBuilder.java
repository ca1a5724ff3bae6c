package dev.carom.debug.internal.run;

import dev.carom.bridge.NavView;
import dev.carom.debug.internal.frame.Difference;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.FrameRequest;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.WatchedEntity;
import dev.carom.debug.internal.tick.FrameBodyReader;
import dev.carom.debug.internal.tick.MarkerReader;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.scene.LoadedScene;
import java.util.List;
import java.util.Optional;

/** Makes frames from ticks, and shares between them whatever has not changed. */
public final class FrameBuilder {
    private static final int MAX_WATCHED = 256;

    private final NameCache names = new NameCache();
    private final MarkerReader markers = new MarkerReader();
    private String navigationProblem = "";

    /** Makes a frame of its own, outside any run. */
    public static Frame single(TickView view, LoadedScene loaded, FrameRequest frameRequest) {
        long tick = view.tick();
        RunStatus status = RunStatus.still(RunStatus.Mode.PAUSED, tick, 0, "");
        FrameExchange.Buffers buffers = FrameExchange.Buffers.empty();
        fill(view, frameRequest, buffers);
        return new FrameBuilder()
                .build(view, loaded, frameRequest, buffers, status, List.of(), List.of(), Optional.empty());
    }

    static void fill(TickView view, FrameRequest frameRequest, FrameExchange.Buffers buffers) {
        FrameBodyReader.read(view, buffers.bodies(), frameRequest);
        buffers.contacts().reset(0);
        buffers.cells().resize(0);
        if (frameRequest.wants(FrameRequest.Part.CONTACTS)) {
            view.listContacts(buffers.contacts(), false);
        }
        if (frameRequest.wants(FrameRequest.Part.CELLS)) {
            view.listCells(buffers.cells());
        }
    }

    /** Makes a frame around filled buffers. */
    Frame build(
            TickView view,
            LoadedScene loaded,
            FrameRequest frameRequest,
            FrameExchange.Buffers buffers,
            RunStatus status,
            List<Overlays.Trail> trails,
            List<Overlays.Ghost> ghosts,
            Optional<Difference> difference) {
        NameTable known = names.names(view);
        NavView navigation = frameRequest.wants(FrameRequest.Part.NAVIGATION) ? view.navigation() : NavView.NONE;
        navigationProblem = navigation.problem();
        Overlays overlays = new Overlays(
                frameRequest.wants(FrameRequest.Part.CASTS) ? view.casts() : List.of(),
                Optional.of(navigation.mesh()).filter(mesh -> !mesh.triangles().isEmpty()),
                navigation.paths(),
                trails,
                ghosts,
                difference,
                view.output());
        List<WatchedEntity> watched = frameRequest.watched().stream()
                .filter(known::isAlive)
                .limit(MAX_WATCHED)
                .map(id -> new WatchedEntity(id, known.of(id), view.components(id)))
                .toList();
        return new Frame(
                status,
                buffers.bodies(),
                buffers.contacts(),
                buffers.cells(),
                view.statics(),
                view.kinematics(),
                markers.read(view, buffers.bodies()),
                overlays,
                known,
                loaded,
                view.layerNames(),
                view.statistics(),
                view.singletons(),
                watched);
    }

    /** Returns why the last frame's navmesh is missing or partial, or nothing. */
    String navigationProblem() {
        return navigationProblem;
    }
}
