package dev.carom.physics.internal.jobs;

import dev.carom.ecs.World;
import dev.carom.math.Vec3;
import dev.carom.physics.BodyJob;
import dev.carom.physics.CastHit;
import dev.carom.physics.ColliderId;
import dev.carom.physics.ContactJob;
import dev.carom.physics.LineCastJob;
import dev.carom.physics.PhysicsHook;
import dev.carom.physics.QueryFilter;
import dev.carom.physics.internal.body.ContactBlock;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.body.UpdateIntervals;
import dev.carom.physics.internal.events.ContactIndex;
import dev.carom.physics.internal.parallel.Workers;
import dev.carom.physics.internal.query.SceneQueries;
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
    /** A job as the game gave it, and what runs it. */
    private record Job(Object source, Runnable work) {}

    private final PhysicsContext context;
    private final UpdateIntervals intervals;
    private final SceneQueries queries;
    private final ContactIndex index;
    private final List<Job> jobs = new ArrayList<>();
    private final Map<PhysicsHook, List<Consumer<World>>> hooks = new EnumMap<>(PhysicsHook.class);

    private BodyCursor[] bodyCursors = {};
    private ContactCursor[] contactCursors = {};
    private boolean isIndexed;
    private boolean areBodiesOpen;

    public Jobs(PhysicsContext context, UpdateIntervals intervals, SceneQueries queries) {
        this.context = context;
        this.intervals = intervals;
        this.queries = queries;
        index = new ContactIndex(context);
    }

    public boolean isEmpty() {
        return jobs.isEmpty() && hooks.isEmpty();
    }

    public void addHook(PhysicsHook moment, Consumer<World> hook) {
        hooks.computeIfAbsent(moment, unused -> new ArrayList<>()).add(hook);
    }

    public void addBodyJob(BodyJob job) {
        Workers.Task task = (block, worker) -> runOnBodies(job, block, worker);
        jobs.add(new Job(job, () -> inParallel(context.blockCount, task)));
    }

    public void addContactJob(ContactJob job, boolean onSurfaces) {
        Workers.Task task = (block, worker) -> runOnContacts(job, onSurfaces, block, worker);
        jobs.add(new Job(job, () -> {
            if (!isIndexed) {
                index.build(block -> block.passTouches);
                isIndexed = true;
            }
            inParallel(context.blockCount, task);
        }));
    }

    public void addLineCastJob(Supplier<Vec3> from, Supplier<Vec3> to, QueryFilter filter, LineCastJob job) {
        jobs.add(new Job(job, () -> {
            List<CastHit> hits = queries.cast(from.get(), to.get(), 0, filter, false);
            inParallel(hits.size(), (hit, worker) -> {
                ColliderId id = hits.get(hit).collider();
                if (!id.isRegistryStatic()
                        && bodyCursors[worker].moveTo(id.entity().index())) {
                    job.execute(bodyCursors[worker], hits.get(hit));
                }
            });
        }));
    }

    public boolean removeJob(Object job) {
        if (context.areJobsRunning) {
            throw new IllegalStateException("A job cannot remove a job. Use a hook or a system");
        }
        return jobs.removeIf(known -> known.source.equals(job));
    }

    /** The list is replaced, so that a hook may remove itself without making the run skip the next. */
    public boolean removeHook(PhysicsHook moment, Consumer<World> hook) {
        List<Consumer<World>> kept = new ArrayList<>(hooks.getOrDefault(moment, List.of()));
        boolean wasThere = kept.removeIf(hook::equals);
        hooks.compute(moment, (unusedMoment, unusedList) -> kept.isEmpty() ? null : kept);
        return wasThere;
    }

    public void runNow(BodyJob job) {
        if (!areBodiesOpen || context.areJobsRunning) {
            throw new IllegalStateException("Bodies can be visited only from an AFTER_IMPORT or BEFORE_EXPORT hook");
        }
        inParallel(context.blockCount, (block, worker) -> runOnBodies(job, block, worker));
    }

    /** Runs the hooks of one moment. While the arrays are ahead of the components, rows must stay where they are. */
    public void runHooks(PhysicsHook moment) {
        List<Consumer<World>> due = hooks.getOrDefault(moment, List.of());
        for (int hook = 0; hook < due.size(); hook++) {
            areBodiesOpen = moment == PhysicsHook.AFTER_IMPORT || moment == PhysicsHook.BEFORE_EXPORT;
            if (areBodiesOpen) {
                runLocked(due.get(hook));
            } else {
                due.get(hook).accept(context.world);
                context.world.commands().apply();
            }
        }
    }

    private void runLocked(Consumer<World> hook) {
        context.storage.beginIteration();
        try {
            hook.accept(context.world);
        } finally {
            areBodiesOpen = false;
            context.storage.endIteration();
        }
    }

    /** Runs every job once, at the end of a pass. */
    public void runAll() {
        isIndexed = false;
        for (int job = 0; job < jobs.size(); job++) {
            jobs.get(job).work.run();
        }
    }

    private void inParallel(int tasks, Workers.Task task) {
        if (bodyCursors.length != context.threads.count()) {
            bodyCursors = Stream.generate(() -> new BodyCursor(context, intervals))
                    .limit(context.threads.count())
                    .toArray(BodyCursor[]::new);
            contactCursors = Arrays.stream(bodyCursors)
                    .map(body -> new ContactCursor(context, body))
                    .toArray(ContactCursor[]::new);
        }
        context.areJobsRunning = true;
        context.storage.beginIteration();
        try {
            context.threads.run(tasks, task);
        } finally {
            context.storage.endIteration();
            context.areJobsRunning = false;
            context.invalidateGrid();
            for (int body = 0; context.bodies.rigidCount > 0 && body < context.bodies.count; body++) {
                if (context.bodies.isRigidBody(body)) {
                    context.bodies.rigid(body).followJob(context.bodies);
                }
            }
        }
    }

    private void runOnBodies(BodyJob job, int blockIndex, int worker) {
        ContactBlock block = context.blocks[blockIndex];
        for (int entity = block.first, end = context.end(block); entity < end; entity++) {
            if (bodyCursors[worker].moveTo(entity)) {
                job.execute(bodyCursors[worker]);
            }
        }
    }

    private void runOnContacts(ContactJob job, boolean onSurfaces, int blockIndex, int worker) {
        ContactBlock block = context.blocks[blockIndex];
        for (int entity = block.first, end = context.end(block); entity < end; entity++) {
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
