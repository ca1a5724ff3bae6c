package dev.carom.debug.internal.frame;

import dev.carom.debug.internal.tick.ExternalEngine;
import dev.carom.ecs.ComponentType;
import dev.carom.physics.ColliderId;
import dev.carom.scene.LoadedScene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One tick, as the window shows it. The bodies, contacts and cells are reused buffers, valid until
 * two newer frames have been taken. All else is immutable and may be kept.
 *
 * @param statics static colliders, static triggers and surfaces; the same list for as long as none changes
 * @param kinematics kinematic colliders and triggers
 * @param markers what is drawn but does not collide; the same list for as long as none changes
 * @param entries links the document's entries to what they became in this tick
 * @param layerNames by layer number, from 1
 * @param singletons those that were set, but for the static registry
 * @param watched the components of those in {@link FrameRequest#watched} that are alive, in that order
 */
public record Frame(
        RunStatus status,
        FrameBodies bodies,
        Contacts contacts,
        Cells cells,
        List<PosedCollider> statics,
        List<PosedCollider> kinematics,
        List<Marker> markers,
        Overlays overlays,
        NameTable names,
        LoadedScene entries,
        Map<Integer, String> layerNames,
        Statistics statistics,
        List<ComponentValues> singletons,
        List<WatchedEntity> watched) {

    /** Returns a frame with nothing in it. */
    public static Frame empty() {
        return new Frame(
                RunStatus.INITIAL,
                new FrameBodies(),
                new Contacts(),
                new Cells(),
                List.of(),
                List.of(),
                List.of(),
                Overlays.NONE,
                NameTable.NONE,
                LoadedScene.NOTHING,
                Map.of(),
                Statistics.NONE,
                List.of(),
                List.of());
    }

    public long tick() {
        return status.tick();
    }

    public Frame withStatus(RunStatus status) {
        return new Frame(
                status,
                bodies,
                contacts,
                cells,
                statics,
                kinematics,
                markers,
                overlays,
                names,
                entries,
                layerNames,
                statistics,
                singletons,
                watched);
    }

    /** Returns a singleton, such as the spatial map or the LOD tiers, or its defaults. */
    public <T extends Record> T singleton(Class<T> type) {
        return ComponentValues.find(singletons, type).orElseGet(ComponentType.of(type)::defaults);
    }

    /** Returns the engine of the tick, unless that is Carom's own. */
    public Optional<ExternalEngine> externalEngine() {
        return ComponentValues.find(singletons, ExternalEngine.class);
    }

    /** Finds any collider, looking at each in turn.  */
    public Optional<PosedCollider> solid(ColliderId id) {
        int body = bodies.indexOf(id);
        if (body >= 0) {
            return Optional.of(bodies.solid(body));
        }
        return Stream.concat(kinematics.stream(), statics.stream())
                .filter(posedCollider -> posedCollider.id().equals(id))
                .findFirst();
    }
}
