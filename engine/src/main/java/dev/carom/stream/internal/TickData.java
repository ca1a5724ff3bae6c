package dev.carom.stream.internal;

import dev.carom.ecs.Entity;
import dev.carom.math.Vec3;
import dev.carom.physics.JointState;
import java.util.ArrayList;
import java.util.List;

/**
 * What the game's thread copies out of a tick. All else is left to the sender's thread.
 *
 * <p>An entity is known by a handle: its index is the id in the packed form, and small, and its version tells it from
 * others that had that id. A component's {@link Entity} fields hold such handles.
 */
public final class TickData {
    /** The engine's part of the hello. The filter is the stream's word for it. */
    record EngineInfo(String name, double tickRate, String filter, Vec3 gravity) {}

    /** An entity with all its components but its pose and velocity. Its name need not be unique. */
    record SentEntry(Entity handle, String name, List<Record> components) {}

    /** What a joint did in the tick, as in a {@link JointState}. */
    record JointLoad(int id, double value, double force, double torque, double error) {}

    EngineInfo engine = new EngineInfo("", 60, "unknown", Vec3.ZERO);
    long tick;

    /** Ids. They are freed before the entries are added. */
    final List<Integer> removed = new ArrayList<>();

    final List<SentEntry> entries = new ArrayList<>();

    /** At least those that moved, and those of new entities. */
    final PackedPoses poses = new PackedPoses();

    final PackedContacts contacts = new PackedContacts();
    boolean knowsContacts;

    final List<JointLoad> joints = new ArrayList<>();
    TickOutput output = TickOutput.NONE;

    void clear() {
        removed.clear();
        entries.clear();
        poses.count = 0;
        contacts.count = 0;
        knowsContacts = true;
        joints.clear();
        output = TickOutput.NONE;
    }

    TickData copy() {
        TickData copy = new TickData();
        copy.engine = engine;
        copy.tick = tick;
        copy.removed.addAll(removed);
        copy.entries.addAll(entries);
        for (int row = 0; row < poses.count; row++) {
            copy.poses.copyRow(poses, row, copy.poses.add(poses.ids[row]));
        }
        for (int row = 0; row < contacts.count; row++) {
            copy.contacts.addRow(contacts, row);
        }
        copy.knowsContacts = knowsContacts;
        copy.joints.addAll(joints);
        copy.output = output;
        return copy;
    }

    /** Estimates the memory that it holds. */
    long bytes() {
        return 500L
                + 108L * poses.ids.length
                + 72L * contacts.a.length
                + 200L
                        * (entries.size()
                                + joints.size()
                                + output.drawings().size()
                                + output.queries().size()
                                + output.log().size());
    }
}
