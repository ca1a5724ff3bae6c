package dev.carom.physics.internal.jobs;

import dev.carom.physics.BodyView;
import dev.carom.physics.ContactJob;
import dev.carom.physics.ContactView;
import dev.carom.physics.internal.body.ContactList;
import dev.carom.physics.internal.body.PhysicsContext;
import dev.carom.physics.internal.events.ContactReader;
import java.util.Objects;

/** A {@link ContactView} for one call of a job. It reads what the solver did, until the job replaces that. */
final class ContactCursor extends ContactReader implements ContactView {
    private final BodyView body;

    /** The changes of linear and of angular velocity. */
    private final double[] changes = new double[6];

    private boolean hasChanges;

    ContactCursor(PhysicsContext context, BodyView body) {
        super(context);
        this.body = body;
    }

    void run(ContactJob job, ContactList newList, int newContact, boolean asOwner) {
        moveTo(newList, newContact, asOwner);
        hasChanges = false;
        job.execute(body, this);
    }

    private double change(int field, int axis) {
        for (int each = 0; each < 3 && !hasChanges; each++) {
            changes[each] = super.velocityChange(each);
            changes[3 + each] = super.angularVelocityChange(each);
        }
        hasChanges = true;
        return changes[field + Objects.checkIndex(axis, 3)];
    }

    @Override
    public double velocityChange(int axis) {
        return change(0, axis);
    }

    @Override
    public double angularVelocityChange(int axis) {
        return change(3, axis);
    }

    @Override
    public void setVelocityChange(double x, double y, double z) {
        body.addVelocity(replace(0, 0, x), replace(0, 1, y), replace(0, 2, z));
    }

    @Override
    public void setAngularVelocityChange(double x, double y, double z) {
        body.setAngularVelocity(
                body.angularVelocity(0) + replace(3, 0, x),
                body.angularVelocity(1) + replace(3, 1, y),
                body.angularVelocity(2) + replace(3, 2, z));
    }

    /** Returns by how much the new change exceeds the old. */
    private double replace(int field, int axis, double value) {
        double old = change(field, axis);
        changes[field + axis] = value;
        return value - old;
    }
}
