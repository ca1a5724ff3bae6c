package dev.carom.debug.internal.diagnosis;

import dev.carom.debug.internal.frame.PosedCollider;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** A dynamic or kinematic collider in the latest tick and in the one before. */
final class TrackedBody {
    /** A solid contact from this body's side. The normal points toward it, and what the source left out is NaN. */
    record Touching(ColliderId other, Vec3 point, Vec3 normal, double depth, double impulse) {}

    final ColliderId id;
    PosedCollider collider;
    Pose poseBefore;
    /** Half of its smallest size. */
    double halfThickness;

    boolean isCharacter;
    /** The compound that it is a part of, or else itself. */
    TrackedBody owner = this;

    Vec3 velocity = Vec3.ZERO;
    Vec3 velocityBefore = Vec3.ZERO;
    Vec3 spin = Vec3.ZERO;
    Vec3 spinBefore = Vec3.ZERO;
    Vec3 move = Vec3.ZERO;
    Vec3 moveBefore = Vec3.ZERO;
    /** Its own contacts and its parts'. */
    List<Touching> touches = new ArrayList<>();

    List<Touching> touchesBefore = new ArrayList<>();
    /** In how many ticks it was seen before this one. */
    int age = -1;

    long lastSeen;

    /** What each detector remembers of it. */
    private Object[] notes = {};

    TrackedBody(PosedCollider collider) {
        id = collider.id();
        this.collider = collider;
        poseBefore = collider.pose();
    }

    void update(PosedCollider now, Vec3 newVelocity, Vec3 newSpin, long tick) {
        poseBefore = collider.pose();
        collider = now;
        velocityBefore = velocity;
        velocity = newVelocity;
        spinBefore = spin;
        spin = newSpin;
        moveBefore = move;
        move = position().minus(poseBefore.position());
        List<Touching> older = touchesBefore;
        touchesBefore = touches;
        touches = older;
        touches.clear();
        age++;
        lastSeen = tick;
    }

    Vec3 position() {
        return collider.pose().position();
    }

    @SuppressWarnings("ReferenceEquality") // There is one instance for each body.
    boolean isPart() {
        return owner != this;
    }

    boolean isFinite() {
        return position().isFinite() && collider.pose().rotation().isFinite() && velocity.isFinite() && spin.isFinite();
    }

    boolean touches(ColliderId other) {
        return touches.stream().anyMatch(touch -> touch.other.equals(other));
    }

    <T> T note(Class<T> type, Supplier<T> fresh) {
        for (Object note : notes) {
            if (type.isInstance(note)) {
                return type.cast(note);
            }
        }
        T note = fresh.get();
        notes = Arrays.copyOf(notes, notes.length + 1);
        notes[notes.length - 1] = note;
        return note;
    }
}
