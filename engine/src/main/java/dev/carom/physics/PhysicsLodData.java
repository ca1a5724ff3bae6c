package dev.carom.physics;

import dev.carom.ecs.Field;
import java.util.function.Function;

/** One LOD tier: which bodies it takes, and how much work each may cause. */
public record PhysicsLodData(
        @Field(
                unit = "m",
                min = 0,
                max = PhysicsLimits.MAX_COORDINATE,
                help = "Takes bodies up to this far from the camera.")
        double range,

        @Field(
                unit = "°",
                min = 0,
                max = 360,
                help = "The whole angle of the cone ahead of the camera. 0 means what is in its picture.")
        double visionAngle,

        @Field(help = "A body pairs only if fewer than so many dynamics come before it in its cell.")
        LodCap dynamicsInCell,

        @Field(help = "A body meets the first so many statics and kinematics of its cell.")
        LodCap staticsInCell,

        @Field(help = "A body pairs only within the first so many cells that it covers.")
        LodCap cellsPerBody,

        @Field(help = "The candidate pairs that a body keeps.")
        LodCap pairsPerBody,

        @Field(help = "The contacts that a body keeps: those with solids first, then in entity order.")
        LodCap contactsPerBody) {
    public static final PhysicsLodData DEFAULT = new PhysicsLodData(
            50, 360, LodCap.DEFAULT, LodCap.of(8), LodCap.DEFAULT, LodCap.DEFAULT, new LodCap(16, 8, 4));

    /** Returns the limits at one time scale. */
    public PhysicsLodElement element(int timeScale) {
        return element(cap -> cap.at(timeScale));
    }

    /** Returns the highest of each limit over all time scales. */
    public PhysicsLodElement maxElement() {
        return element(cap -> Math.max(cap.x1(), Math.max(cap.x2(), cap.x4())));
    }

    private PhysicsLodElement element(Function<LodCap, Integer> pick) {
        return new PhysicsLodElement(
                pick.apply(dynamicsInCell),
                pick.apply(staticsInCell),
                pick.apply(cellsPerBody),
                pick.apply(pairsPerBody),
                pick.apply(contactsPerBody));
    }

    public PhysicsLodData withRange(double range) {
        return new PhysicsLodData(
                range, visionAngle, dynamicsInCell, staticsInCell, cellsPerBody, pairsPerBody, contactsPerBody);
    }

    public PhysicsLodData withVisionAngle(double visionAngle) {
        return new PhysicsLodData(
                range, visionAngle, dynamicsInCell, staticsInCell, cellsPerBody, pairsPerBody, contactsPerBody);
    }

    public PhysicsLodData withDynamicsInCell(LodCap dynamicsInCell) {
        return new PhysicsLodData(
                range, visionAngle, dynamicsInCell, staticsInCell, cellsPerBody, pairsPerBody, contactsPerBody);
    }

    public PhysicsLodData withStaticsInCell(LodCap staticsInCell) {
        return new PhysicsLodData(
                range, visionAngle, dynamicsInCell, staticsInCell, cellsPerBody, pairsPerBody, contactsPerBody);
    }

    public PhysicsLodData withCellsPerBody(LodCap cellsPerBody) {
        return new PhysicsLodData(
                range, visionAngle, dynamicsInCell, staticsInCell, cellsPerBody, pairsPerBody, contactsPerBody);
    }

    public PhysicsLodData withPairsPerBody(LodCap pairsPerBody) {
        return new PhysicsLodData(
                range, visionAngle, dynamicsInCell, staticsInCell, cellsPerBody, pairsPerBody, contactsPerBody);
    }

    public PhysicsLodData withContactsPerBody(LodCap contactsPerBody) {
        return new PhysicsLodData(
                range, visionAngle, dynamicsInCell, staticsInCell, cellsPerBody, pairsPerBody, contactsPerBody);
    }
}
