package dev.carom.debug.internal;

import dev.carom.debug.internal.analysis.Condition;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.scene.Scene;
import java.nio.file.Path;
import java.util.List;

/**
 * What the window asks of a {@link Target}, as plain data. An {@link Edit} while playing is logged, so that time travel
 * repeats it; at a past tick it starts a new future.
 */
public sealed interface Command {
    /** Moves through time. */
    enum Transport implements Command {
        /** From edit mode, first builds a fresh world from the document. */
        PLAY,
        /** Also cancels a seek. */
        PAUSE,
        STEP,
        STEP_BACK,
        /** Goes to the newest tick of a game in another process or of a growing recording, and keeps to it. */
        GO_LIVE,
        /** Drops the run and goes back to edit mode, with the document that was last followed there. */
        STOP,
        /** Forgets the future that an edit replaced. */
        CLEAR_GHOSTS
    }

    /** Goes to a tick of the history, and pauses there. A newer seek replaces one under way. */
    record Seek(long tick) implements Command {}

    /** As a seek, but a scene is played as far as it takes, also from edit mode. */
    record RunTo(long tick) implements Command {}

    /** Shows another of the {@link RunStatus#runs}, and pauses. */
    record ShowRun(int number) implements Command {}

    /** Sets how fast ticks follow each other, 1 being real time. It never changes a result. */
    record Speed(double factor) implements Command {}

    /** Replaces the conditions on which the run pauses. */
    record SetBreakpoints(List<Condition> conditions) implements Command {}

    /** Writes the history so far to a recording, and goes on with each new tick. In edit mode, it records the next run. */
    record StartRecording(Path file, boolean isLight) implements Command {
        public StartRecording(Path file) {
            this(file, false);
        }
    }

    /** Finishes the recording. */
    record StopRecording() implements Command {}

    /** Changes the comparison of a recording or of a game in another process with a second one, which shows as ghosts. */
    sealed interface Compare extends Command {}

    /** Compares with a recording, which may still be growing. */
    record CompareWith(Path file) implements Compare {}

    /** Sets how far apart two bodies of one name may be, in metres. */
    record Tolerance(double metres) implements Compare {}

    /** Shows the second source, and the first as its ghosts. */
    record SwapSources() implements Compare {}

    /** Drops the second source. */
    record StopComparing() implements Compare {}

    /** Switches the sound on or off. */
    record Mute(boolean muted) implements Command {}

    /** Sets the pose of the audio listener. */
    record Listen(Pose ear) implements Command {}

    /** Changes the world. */
    sealed interface Edit extends Command {}

    /**
     * Makes the world follow the document. Only what differs from the last one is written, so while playing, a body
     * whose mask was changed stays where it is.
     */
    record Follow(Scene scene) implements Edit {}

    /** Sets one field to a plain value, in a component known only by its name. */
    record SetField(ColliderId id, String component, String field, Object value) implements Edit {}

    /** Adds or replaces a component. */
    record SetComponent(ColliderId id, Record component) implements Edit {}

    /** Removes a component, known by its name, from an entity. */
    record RemoveComponent(ColliderId id, String component) implements Edit {}

    /** Sets one field of a singleton known only by its name. */
    record SetSingletonField(String singleton, String field, Object value) implements Edit {}

    /** Makes an entity that is in no document, such as a test ball. From edit mode, it starts a run first. */
    record Spawn(String name, List<Record> components) implements Edit {}

    /** Removes an entity or a registry static. */
    record Destroy(ColliderId id) implements Edit {}

    /**
     * Pulls a dynamic body by a mouse joint, until it is let go. Send it again to move the point.
     *
     * @param grip where the body is held, in its shape's own axes
     * @param point where that is pulled to, in the world
     */
    record Grab(ColliderId id, Vec3 grip, Vec3 point) implements Edit {}

    /** Lets go of the grabbed body, with this velocity. */
    record Release(Vec3 velocity) implements Edit {}
}
