package dev.carom.debug.internal.run;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.ComponentValidation;
import dev.carom.debug.internal.frame.ComponentValues;
import dev.carom.debug.internal.listen.GameConnection;
import dev.carom.debug.internal.stream.EntryEncoder;
import dev.carom.debug.internal.tick.NameCache;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.ecs.ComponentType;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsVelocity;
import dev.carom.scene.SceneTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sends edits to a game in another process, as entries that hold only the changed components. */
final class RemoteEditor {
    private Optional<ColliderId> grabbed = Optional.empty();

    /**
     * Sends an edit of the tick in view.
     *
     * @throws IllegalStateException if a game cannot take such an edit
     * @throws IllegalArgumentException if a value is out of range
     */
    void send(Command.Edit edit, TickView view, GameConnection game) {
        if (edit instanceof Command.SetField set) {
            send(set.id(), view, game, changed(view, set));
        } else if (edit instanceof Command.SetComponent set) {
            send(set.id(), view, game, valuesOf(set.component()));
        } else if (edit instanceof Command.Grab grab) {
            // A game has no mouse joint, so the body is put under the pointer.
            grabbed = Optional.of(grab.id());
            LocalTransform now = view.find(grab.id(), LocalTransform.class).orElse(LocalTransform.DEFAULT);
            Vec3 grip = view.collider(grab.id())
                    .map(body -> body.pose().toWorld(grab.grip()))
                    .orElse(now.position());
            send(
                    grab.id(),
                    view,
                    game,
                    valuesOf(LocalTransform.of(
                            new Pose(now.position().plus(grab.point().minus(grip)), now.rotation()))),
                    valuesOf(new PhysicsVelocity(Vec3.ZERO, Vec3.ZERO)));
        } else if (edit instanceof Command.Release release) {
            grabbed.filter(view::isAlive)
                    .ifPresent(
                            id -> send(id, view, game, valuesOf(new PhysicsVelocity(release.velocity(), Vec3.ZERO))));
            grabbed = Optional.empty();
        } else {
            throw new IllegalStateException("A game in another process takes only changes to an entity's components");
        }
    }

    private static void send(ColliderId id, TickView view, GameConnection game, ComponentValues... components) {
        if (!view.isAlive(id)) {
            throw new IllegalArgumentException("That entity is not alive in tick " + view.tick());
        }
        game.set(new EntryEncoder(game.hello(), new NameCache().names(view)).entry(id, List.of(components)));
    }

    private static ComponentValues valuesOf(Record component) {
        return ComponentValues.of(ComponentValidation.requireValid(component));
    }

    /** One of the engine's own components that is missing starts from its defaults. */
    private static ComponentValues changed(TickView view, Command.SetField set) {
        Optional<ComponentType<?>> standard = SceneTypes.STANDARD.component(set.component());
        ComponentValues old = view.components(set.id()).stream()
                .filter(component -> component.name().equals(set.component()))
                .findFirst()
                .or(() -> standard.map(type -> ComponentValues.of(type.defaults())))
                .orElseThrow(() -> new IllegalArgumentException("That entity has no " + set.component()));
        if (standard.isPresent()) {
            return ComponentValues.of(WorldEditor.changed(old.as(standard.get()), set.field(), set.value()));
        }
        List<Object> values = new ArrayList<>(old.values());
        values.set(old.description().indexOf(set.field()), set.value());
        return new ComponentValues(old.description(), values);
    }
}
