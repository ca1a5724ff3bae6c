package dev.carom.debug.internal.run;

import dev.carom.bridge.NavView;
import dev.carom.debug.internal.frame.EntryIndex;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.Interest;
import dev.carom.debug.internal.frame.Marker;
import dev.carom.debug.internal.frame.Names;
import dev.carom.debug.internal.frame.Overlays;
import dev.carom.debug.internal.frame.Status;
import dev.carom.debug.internal.frame.Watched;
import dev.carom.debug.internal.moment.BodyReader;
import dev.carom.debug.internal.moment.Moment;
import dev.carom.debug.internal.moment.NameCache;
import dev.carom.debug.internal.moment.Sheet;
import dev.carom.ecs.ComponentType;
import dev.carom.ecs.Entity;
import dev.carom.math.Pose;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.scene.LoadedScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes frames from moments, and shares between them whatever has not changed. */
public final class FrameBuilder {
    private static final int MAX_WATCHED = 256;

    private final NameCache names = new NameCache();
    private List<Marker> markers = List.of();
    private String navigationProblem = "";

    /** Makes a frame of its own, outside any run. */
    public static Frame single(Moment moment, LoadedScene loaded, Interest interest) {
        long tick = moment.tick();
        Status status = Status.still(Status.Mode.PAUSED, tick, 0, "");
        FrameExchange.Buffers buffers = FrameExchange.Buffers.empty();
        fill(moment, interest, buffers);
        return new FrameBuilder().build(moment, loaded, interest, buffers, status, Overlays.NONE);
    }

    static void fill(Moment moment, Interest interest, FrameExchange.Buffers buffers) {
        BodyReader.read(moment, buffers.bodies(), interest);
        buffers.contacts().reset(0);
        buffers.cells().resize(0);
        if (interest.wants(Interest.Part.CONTACTS)) {
            moment.listContacts(buffers.contacts(), false);
        }
        if (interest.wants(Interest.Part.CELLS)) {
            moment.listCells(buffers.cells());
        }
    }

    /** Makes a frame around filled buffers, and adds the casts and the navigation to the run's own overlays. */
    Frame build(
            Moment moment,
            LoadedScene loaded,
            Interest interest,
            FrameExchange.Buffers buffers,
            Status status,
            Overlays ofRun) {
        Names known = names.names(moment);
        NavView navigation = interest.wants(Interest.Part.NAVIGATION) ? moment.navigation() : NavView.NONE;
        navigationProblem = navigation.problem();
        Overlays overlays = new Overlays(
                interest.wants(Interest.Part.CASTS) ? moment.casts() : List.of(),
                Optional.of(navigation.mesh()).filter(mesh -> !mesh.triangles().isEmpty()),
                navigation.paths(),
                ofRun.trails(),
                ofRun.ghosts(),
                ofRun.firstDifference());
        List<Watched> watched = interest.watched().stream()
                .filter(known::isAlive)
                .limit(MAX_WATCHED)
                .map(id -> new Watched(id, known.of(id), moment.components(id)))
                .toList();
        return new Frame(
                status,
                buffers.bodies(),
                buffers.contacts(),
                buffers.cells(),
                moment.statics(),
                moment.kinematics(),
                markers(moment),
                overlays,
                known,
                new EntryIndex(loaded),
                moment.layerNames(),
                moment.statistics(),
                moment.singletons(),
                watched);
    }

    /** Returns why the last frame's navmesh is missing or partial, or nothing. */
    String navigationProblem() {
        return navigationProblem;
    }

    private List<Marker> markers(Moment moment) {
        List<Marker> found = new ArrayList<>();
        for (Class<? extends Record> type : Marker.TYPES) {
            Sheet sheet = moment.sheet(type);
            for (int row = 0; sheet != null && row < sheet.size(); row++) {
                int index = sheet.entityIndexAt(row);
                ColliderId id = ColliderId.of(new Entity(index, moment.versionAt(index)));
                Pose pose = moment.find(id, LocalTransform.class)
                        .orElse(LocalTransform.DEFAULT)
                        .pose();
                found.add(new Marker(id, pose, sheet.get(row).as(ComponentType.of(type))));
            }
        }
        if (!found.equals(markers)) {
            markers = List.copyOf(found);
        }
        return markers;
    }
}
