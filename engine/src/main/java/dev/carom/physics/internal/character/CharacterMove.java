package dev.carom.physics.internal.character;

import dev.carom.ecs.Entity;
import dev.carom.geometry.Capsule;
import dev.carom.geometry.Sphere;
import dev.carom.math.Pose;
import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CharacterState;
import dev.carom.physics.CharacterState.Obstacle;
import dev.carom.physics.CharacterSweep;
import dev.carom.physics.CharacterSweep.Kind;
import dev.carom.physics.ColliderId;
import dev.carom.physics.internal.query.ShapeCaster;
import dev.carom.physics.internal.query.ShapeCaster.Touch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One move of a character, by collide and slide. It walks level, with a step tried at each wall, and then falls or snaps
 * to the ground. The capsule keeps a skin of clearance, so that a sweep along a surface does not start in touch.
 */
final class CharacterMove {
    private static final ColliderId NOTHING = ColliderId.of(Entity.NULL);
    private static final int MAX_SLIDES = 5;

    /** Metres. It is within the default slop, so that what a character stands on is reported as a contact. */
    private static final double SKIN = 6e-4;

    /** Metres of a move that are not worth a sweep. */
    private static final double NEGLIGIBLE = 1e-5;

    /** The least upward part of a normal at which an edge still carries the capsule. */
    private static final double LEDGE = 0.02;

    Vec3 position;
    Vec3 airVelocity;
    double pushSpeed;

    @Nullable
    Touch ground;

    /** The dynamic bodies that it walked into. */
    final List<Touch> pushed = new ArrayList<>();

    private final ShapeCaster caster;
    private final CharacterFilter filter;
    private final CharacterController settings;
    private final Capsule capsule;
    private final Quat rotation;
    private final Vec3 up;
    private final double leastUp;
    private final List<CharacterSweep> sweeps = new ArrayList<>();
    private Obstacle obstacle = Obstacle.NONE;
    private ColliderId blocker = NOTHING;
    private double measure;

    CharacterMove(
            ShapeCaster caster,
            CharacterFilter filter,
            CharacterController settings,
            Capsule capsule,
            Pose pose,
            Vec3 up,
            CharacterState last) {
        this.caster = caster;
        this.filter = filter;
        this.settings = settings;
        this.capsule = capsule;
        this.up = up;
        position = pose.position();
        rotation = pose.rotation();
        airVelocity = last.airVelocity();
        pushSpeed = last.pushSpeed();
        leastUp = StrictMath.cos(Math.toRadians(settings.maxSlope())) - 1e-6;
        ground = last.grounded() ? new Touch(last.ground(), 0, last.groundPoint(), last.groundNormal(), SKIN) : null;
    }

    CharacterState state() {
        Touch on = ground;
        return on == null
                ? new CharacterState(
                        false, NOTHING, Vec3.ZERO, up, airVelocity, obstacle, blocker, measure, pushSpeed, sweeps)
                : new CharacterState(
                        true,
                        on.collider(),
                        on.point(),
                        on.normal(),
                        Vec3.ZERO,
                        obstacle,
                        blocker,
                        measure,
                        pushSpeed,
                        sweeps);
    }

    /** Goes along with the ground, which is already at the end of its own move. */
    void carry(Vec3 move) {
        Touch on = ground;
        if (on != null && move.length() > 0) {
            filter.skipped = on.collider();
            sweep(Kind.CARRY, move);
            filter.skipped = NOTHING;
            ground = new Touch(on.collider(), 0, on.point().plus(move), on.normal(), SKIN);
        }
    }

    /** Leaves the statics and kinematics that it is in. A dynamic body is pushed out by the solver. */
    void depenetrate() {
        filter.seesBodies = false;
        for (int round = 0; round < MAX_SLIDES; round++) {
            List<Touch> overlaps =
                    caster.cast(capsule, new Pose(position, rotation), Vec3.ZERO, SKIN / 4, filter, false);
            if (overlaps.isEmpty()) {
                break;
            }
            Touch deepest = overlaps.get(0);
            Vec3 out = isWalkable(deepest.normal()) ? up.times(1 / up.dot(deepest.normal())) : deepest.normal();
            moveTo(Kind.DEPENETRATE, position.plus(out.times(SKIN - deepest.gap())), deepest);
        }
        filter.seesBodies = true;
    }

    /** Walks a level move, up and down whatever ground allows it. */
    void walk(Vec3 wanted) {
        Vec3 left = wanted;
        Vec3 rise = Vec3.ZERO;
        Vec3 wall = Vec3.ZERO;
        for (int slide = 0; slide < MAX_SLIDES && left.length() > NEGLIGIBLE; slide++) {
            Touch hit = sweep(slide == 0 ? Kind.WALK : Kind.SLIDE, left.plus(rise));
            if (hit == null) {
                return;
            }
            left = left.times(1 - hit.fraction());
            boolean isPushed = filter.isPushable(hit.collider());
            if (isWalkable(hit.normal()) && !(isPushed && !hit.collider().equals(groundId()))) {
                rise = up.times(Math.max(0, -left.dot(hit.normal()) / up.dot(hit.normal())));
                ground = ground == null ? null : hit;
                continue;
            }
            if (!isPushed && step(left, hit)) {
                return;
            }
            block(hit);
            // A wall, a steep slope and a ceiling all count as upright, so that no slide climbs. Two of them make a
            // corner.
            Vec3 normal = level(hit.normal()).normalized();
            Vec3 along = left.minus(normal.times(left.dot(normal)));
            if (normal.equals(Vec3.ZERO) || along.dot(wall) < -1e-9 || along.dot(wanted) <= 0) {
                return;
            }
            left = along;
            rise = Vec3.ZERO;
            wall = normal;
        }
    }

    private ColliderId groundId() {
        Touch on = ground;
        return on == null ? NOTHING : on.collider();
    }

    /** Tries up, ahead and down, and keeps that if it ends on ground that is low enough. */
    private boolean step(Vec3 ahead, Touch wall) {
        Touch on = ground;
        if (on == null
                || settings.stepHeight() == 0
                || up.dot(wall.point().minus(on.point())) > settings.stepHeight() + capsule.radius()) {
            return false;
        }
        Vec3 start = position;
        int recorded = sweeps.size();
        sweep(Kind.STEP_UP, up.times(settings.stepHeight()));
        double raised = up.dot(position.minus(start));
        Touch blocked = sweep(Kind.WALK, ahead);
        Touch landing =
                blocked != null && blocked.fraction() < 0.1 ? null : sweep(Kind.STEP_DOWN, up.times(-raised - SKIN));
        if (landing != null
                && carries(landing)
                && heightAbove(on, landing) <= settings.stepHeight() + 2 * SKIN
                && level(wall.normal()).dot(position.minus(start)) < 0) {
            ground = landing;
            return true;
        }
        position = start;
        sweeps.subList(recorded, sweeps.size()).clear();
        return false;
    }

    /** Measures from the plane of the ground where that is a slope, and from its point where it is an edge. */
    private double heightAbove(Touch on, Touch other) {
        Vec3 apart = other.point().minus(on.point());
        return isWalkable(on.normal())
                ? Math.min(up.dot(apart), on.normal().dot(apart) / on.normal().dot(up))
                : up.dot(apart);
    }

    /** Notes what stopped it, and why. */
    private void block(Touch hit) {
        Touch on = ground;
        double slope = Math.toDegrees(StrictMath.acos(Math.max(-1, Math.min(up.dot(hit.normal()), 1))));
        Touch top = on == null ? null : surfaceBehind(hit, capsule.height());
        double mass = filter.massOf(hit.collider());
        blocker = hit.collider();
        if (mass > 0) {
            pushed.add(hit);
            obstacle = Obstacle.BODY;
            measure = mass;
        } else if (on != null && top != null && isWalkable(top.normal())) {
            measure = up.dot(top.point().minus(on.point()));
            obstacle = measure > settings.stepHeight() ? Obstacle.STEP : Obstacle.CEILING;
        } else {
            obstacle = slope < 89 ? Obstacle.SLOPE : slope > 91 ? Obstacle.CEILING : Obstacle.WALL;
            measure = obstacle == Obstacle.SLOPE ? slope : 0;
        }
    }

    /** Returns the surface just behind a touch, by a ray down from some height above it. */
    private @Nullable Touch surfaceBehind(Touch touch, double height) {
        Vec3 from = touch.point()
                .minus(level(touch.normal()).normalized().times(4 * SKIN))
                .plus(up.times(height));
        return caster.cast(new Sphere(0), Pose.at(from), up.times(-height - 8 * SKIN), 0, filter, false).stream()
                .findFirst()
                .filter(top -> top.fraction() > 0)
                .orElse(null);
    }

    private boolean isWalkable(Vec3 normal) {
        return up.dot(normal) >= leastUp;
    }

    /** The round foot meets the edge of a step at a steep angle, so there it is the step's top that counts. */
    private boolean carries(Touch touch) {
        if (isWalkable(touch.normal())) {
            return true;
        }
        Touch top = up.dot(touch.normal()) > LEDGE ? surfaceBehind(touch, 16 * SKIN) : null;
        return top != null && isWalkable(top.normal());
    }

    /** Takes as its ground what it is all but standing on. */
    void land() {
        Touch below = first(up.times(-2 * SKIN));
        ground = below != null && carries(below) ? below : null;
    }

    /** Follows the ground down a slope or a step, or else leaves it. */
    void snap(double walked) {
        Touch on = ground;
        double drop = settings.stepHeight() + walked * StrictMath.tan(Math.toRadians(settings.maxSlope())) + 2 * SKIN;
        Touch below = first(up.times(-drop));
        if (on == null
                || below == null
                || !carries(below)
                || up.dot(on.point().minus(below.point())) > drop + capsule.radius() * (1 - leastUp)) {
            ground = null;
            return;
        }
        double down = below.fraction() * drop - (SKIN - below.gap()) / Math.max(up.dot(below.normal()), 0.25);
        if (Math.abs(down) > NEGLIGIBLE) {
            moveTo(Kind.SNAP, position.minus(up.times(down)), below);
        }
        ground = below;
    }

    /** Flies a move, sliding along what it meets and along the crease of two such, until it lands. */
    void fall(Vec3 move) {
        ground = null;
        Vec3 left = move;
        Vec3 earlier = Vec3.ZERO;
        for (int slide = 0; slide < MAX_SLIDES && left.length() > 0; slide++) {
            Touch hit = sweep(slide == 0 ? Kind.FALL : Kind.SLIDE, left);
            if (hit == null) {
                return;
            }
            Vec3 normal = hit.normal();
            boolean isCrease = clip(left, normal).dot(earlier) < -1e-12;
            Vec3 crease = normal.cross(earlier).normalized();
            if (up.dot(move) <= 0
                    && (carries(hit)
                            || (isCrease
                                    && up.dot(normal) > LEDGE
                                    && Math.abs(up.dot(crease)) < Math.sqrt(1 - leastUp * leastUp)))) {
                ground = hit;
                return;
            }
            left = left.times(1 - hit.fraction());
            left = isCrease ? crease.times(crease.dot(left)) : clip(left, normal);
            airVelocity = isCrease ? crease.times(crease.dot(airVelocity)) : clip(airVelocity, normal);
            earlier = normal;
        }
    }

    private static Vec3 clip(Vec3 vector, Vec3 normal) {
        return vector.minus(normal.times(Math.min(0, vector.dot(normal))));
    }

    Vec3 level(Vec3 vector) {
        return vector.minus(up.times(up.dot(vector)));
    }

    private @Nullable Touch first(Vec3 move) {
        List<Touch> touches = caster.cast(capsule, new Pose(position, rotation), move, SKIN / 2, filter, true);
        return touches.isEmpty() ? null : touches.get(0);
    }

    /** Moves until half its skin is used up, and backs off to a whole one. What it only grazes thus stops nothing. */
    private @Nullable Touch sweep(Kind kind, Vec3 move) {
        Touch hit = first(move);
        double fraction = hit == null
                ? 1
                : Math.max(
                        0,
                        hit.fraction()
                                - (SKIN - hit.gap())
                                        / Math.max(1e-12, -hit.normal().dot(move)));
        moveTo(kind, position.plus(move.times(fraction)), hit);
        return hit == null ? null : new Touch(hit.collider(), fraction, hit.point(), hit.normal(), SKIN);
    }

    private void moveTo(Kind kind, Vec3 end, @Nullable Touch hit) {
        sweeps.add(
                hit == null
                        ? new CharacterSweep(kind, position, end, NOTHING, Vec3.ZERO, Vec3.ZERO)
                        : new CharacterSweep(kind, position, end, hit.collider(), hit.point(), hit.normal()));
        position = end;
    }
}
