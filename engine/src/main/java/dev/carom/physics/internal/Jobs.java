package dev.carom.physics.internal;

import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyJob;
import dev.carom.physics.CastHit;
import dev.carom.physics.ColliderId;
import dev.carom.physics.ContactJob;
import dev.carom.physics.LineCastJob;
import dev.carom.physics.PhysicsHook;
import dev.carom.physics.QueryFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A game's own jobs and hooks, and the running of them. */
public final class Jobs {
    private final Space space;
    private final Cadence cadence;
    private final Queries queries;
    private final ContactIndex index;
    private final List<Runnable> jobs = new ArrayList<>();
    private final Map<PhysicsHook, List<Consumer<World>>> hooks = new EnumMap<>(PhysicsHook.class);

    private BodyCursor[] bodyCursors = {};
    private ContactCursor[] contactCursors = {};
    private boolean isIndexed;
    private boolean areBodiesOpen;

    Jobs(Space space, Cadence cadence, Queries queries) {
        this.space = space;
        this.cadence = cadence;
        this.queries = queries;
        index = new ContactIndex(space);
    }

    boolean isEmpty() {
        return jobs.isEmpty() && hooks.isEmpty();
    }

    public void addHook(PhysicsHook moment, Consumer<World> hook) {
        hooks.computeIfAbsent(moment, unused -> new ArrayList<>()).add(hook);
    }

    public void addBodyJob(BodyJob job) {
        Workers.Task task = (block, worker) -> runOnBodies(job, block, worker);
        jobs.add(() -> inParallel(space.blockCount, task));
    }

    public void addContactJob(ContactJob job, boolean onSurfaces) {
        Workers.Task task = (block, worker) -> runOnContacts(job, onSurfaces, block, worker);
        jobs.add(() -> {
            if (!isIndexed) {
                index.build(block -> block.passTouches);
                isIndexed = true;
            }
            inParallel(space.blockCount, task);
        });
    }

    public void addLineCastJob(Supplier<Vec3> from, Supplier<Vec3> to, QueryFilter filter, LineCastJob job) {
        jobs.add(() -> {
            List<CastHit> hits = queries.cast(from.get(), to.get(), 0, filter, false);
            inParallel(hits.size(), (hit, worker) -> {
                ColliderId id = hits.get(hit).collider();
                if (!id.isRegistryStatic()
                        && bodyCursors[worker].moveTo(id.entity().index())) {
                    job.execute(bodyCursors[worker], hits.get(hit));
                }
            });
        });
    }

    public void runNow(BodyJob job) {
        if (!areBodiesOpen || space.areJobsRunning) {
            throw new IllegalStateException("Bodies can be visited only from an AFTER_IMPORT or BEFORE_EXPORT hook");
        }
        inParallel(space.blockCount, (block, worker) -> runOnBodies(job, block, worker));
    }

    /** Runs the hooks of one moment. While the arrays are ahead of the components, rows must stay where they are. */
    void runHooks(PhysicsHook moment) {
        List<Consumer<World>> due = hooks.getOrDefault(moment, List.of());
        for (int hook = 0; hook < due.size(); hook++) {
            areBodiesOpen = moment == PhysicsHook.AFTER_IMPORT || moment == PhysicsHook.BEFORE_EXPORT;
            if (areBodiesOpen) {
                runLocked(due.get(hook));
            } else {
                due.get(hook).accept(space.world);
                space.world.commands().apply();
            }
        }
    }

    private void runLocked(Consumer<World> hook) {
        space.storage.beginIteration();
        try {
            hook.accept(space.world);
        } finally {
            areBodiesOpen = false;
            space.storage.endIteration();
        }
    }

    /** Runs every job once, at the end of a pass. */
    void runAll() {
        isIndexed = false;
        for (int job = 0; job < jobs.size(); job++) {
            jobs.get(job).run();
        }
    }

    private void inParallel(int tasks, Workers.Task task) {
        if (bodyCursors.length != space.workers.count()) {
            bodyCursors = Stream.generate(() -> new BodyCursor(space, cadence))
                    .limit(space.workers.count())
                    .toArray(BodyCursor[]::new);
            contactCursors = Arrays.stream(bodyCursors)
                    .map(body -> new ContactCursor(space, body))
                    .toArray(ContactCursor[]::new);
        }
        space.areJobsRunning = true;
        space.storage.beginIteration();
        try {
            space.workers.run(tasks, task);
        } finally {
            space.storage.endIteration();
            space.areJobsRunning = false;
            space.isGridCurrent = false;
        }
    }

    private void runOnBodies(BodyJob job, int blockIndex, int worker) {
        Block block = space.blocks[blockIndex];
        for (int entity = block.first, end = space.end(block); entity < end; entity++) {
            if (bodyCursors[worker].moveTo(entity)) {
                job.execute(bodyCursors[worker]);
            }
        }
    }

    private void runOnContacts(ContactJob job, boolean onSurfaces, int blockIndex, int worker) {
        Block block = space.blocks[blockIndex];
        for (int entity = block.first, end = space.end(block); entity < end; entity++) {
            int count = index.count(entity) > 0 && bodyCursors[worker].moveTo(entity) ? index.count(entity) : 0;
            for (int position = 0; position < count; position++) {
                ContactList list = index.listAt(entity, position);
                int contact = index.contactAt(entity, position);
                boolean owns = index.ownsAt(entity, position);
                if (list.has(contact, ContactList.SURFACE) ? onSurfaces && owns : !onSurfaces) {
                    contactCursors[worker].run(job, list, contact, owns);
                }
            }
        }
    }
}
