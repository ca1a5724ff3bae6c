package dev.carom.debug.internal.frame;

import dev.carom.ecs.ComponentType;
import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One tick, as the window shows it. The bodies, contacts and cells are buffers that come round again: they hold until
 * two newer frames have been taken. All else is immutable and may be kept.
 *
 * @param statics static colliders, static triggers and surfaces; the same list for as long as none changes
 * @param kinematics kinematic colliders and triggers
 * @param markers what is drawn but does not collide; the same list for as long as none changes
 * @param layerNames by layer number, from 1
 * @param singletons those that were set, but for the static registry
 * @param watched the components of those in {@link Interest#watched} that are alive, in that order
 */
public record Frame(
        Status status,
        Bodies bodies,
        Contacts contacts,
        Cells cells,
        List<Solid> statics,
        List<Solid> kinematics,
        List<Marker> markers,
        Overlays overlays,
        Names names,
        EntryIndex entries,
        Map<Integer, String> layerNames,
        Statistics statistics,
        List<Described> singletons,
        List<Watched> watched) {

    /** Returns a frame with nothing in it. */
    public static Frame empty() {
        return new Frame(
                Status.INITIAL,
                new Bodies(),
                new Contacts(),
                new Cells(),
                List.of(),
                List.of(),
                List.of(),
                Overlays.NONE,
                Names.NONE,
                EntryIndex.NONE,
                Map.of(),
                Statistics.NONE,
                List.of(),
                List.of());
    }

    public long tick() {
        return status.tick();
    }

    public Frame withStatus(Status status) {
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
        return Described.find(singletons, type).orElseGet(ComponentType.of(type)::defaults);
    }

    /** Finds any collider, looking at each in turn. A dynamic body comes as a sphere. */
    public Optional<Solid> solid(ColliderId id) {
        int body = bodies.indexOf(id);
        if (body >= 0) {
            return Optional.of(bodies.solid(body));
        }
        return Stream.concat(kinematics.stream(), statics.stream())
                .filter(solid -> solid.id().equals(id))
                .findFirst();
    }
}
