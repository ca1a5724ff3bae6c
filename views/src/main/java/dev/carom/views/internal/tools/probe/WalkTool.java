package dev.carom.views.internal.tools.probe;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.Frame;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.frame.WatchedEntity;
import dev.carom.math.Pose;
import dev.carom.math.Vec3;
import dev.carom.physics.CharacterController;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsConfig;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsShapes;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.Mode;
import dev.carom.views.internal.session.Session;
import dev.carom.views.internal.tools.context.NumberOption;
import dev.carom.views.internal.tools.context.PointerDrag;
import dev.carom.views.internal.tools.context.ToolContext;
import dev.carom.views.internal.tools.context.ToolHandler;
import dev.carom.views.internal.tools.snap.Axes;
import dev.carom.views.internal.tools.snap.PointerState;
import dev.carom.views.internal.tools.snap.WorldShape;
import dev.carom.views.internal.viewport.camera.Camera;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Steers a {@link CharacterController} with the keys while the scene plays. Each change of its velocity is a logged edit,
 * so the walk replays.
 */
public final class WalkTool implements ToolHandler {
    private static final Set<KeyCode> KEYS = EnumSet.of(
            KeyCode.W,
            KeyCode.A,
            KeyCode.S,
            KeyCode.D,
            KeyCode.UP,
            KeyCode.LEFT,
            KeyCode.DOWN,
            KeyCode.RIGHT,
            KeyCode.SPACE);
    private static final double MASS = 70;

    /** The camera comes at least this near, in the character's heights. */
    private static final double CAMERA_HEIGHTS = 8;

    private final ToolContext context;
    private final Session session;
    private final PlayerProbe probe;
    private final NumberOption speed;
    private final NumberOption jump;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);

    /** The character's name, which outlasts the world that Play replaces. It is empty while the tool is not in use. */
    private String name = "";

    private Optional<ColliderId> character = Optional.empty();
    private boolean isSpawned;
    private boolean beganRun;
    private Vec3 sent = Vec3.ZERO;

    /** A tap may end between two ticks, so a jump is asked for until a tick after the first frame that has the command. */
    private long jumpUntil = -1;

    public WalkTool(ToolContext context, PlayerProbe probe) {
        this.context = context;
        this.probe = probe;
        session = context.session();
        speed = NumberOption.remembered(session.settings(), "tools.walk.speed", "Speed", "m/s", 0.001, 4, 1000);
        jump = NumberOption.remembered(session.settings(), "tools.walk.jump", "Jump", "m", 0, 1, 1000);
        context.viewport().addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            held.remove(event.getCode());
            steer();
        });
        context.viewport().focusedProperty().subscribe((old, focused) -> {
            held.clear();
            steer();
        });
        session.feed().frameProperty().subscribe((old, frame) -> {
            if (!name.isEmpty()) {
                follow(frame);
            }
        });
        session.playback().modeProperty().subscribe((old, mode) -> {
            if (mode == Mode.EDITING && !name.isEmpty()) {
                context.options().backToSelecting();
            }
        });
    }

    @Override
    public void enter() {
        beganRun = session.playback().mode() == Mode.EDITING;
        Optional<String> existing = probe.shown().get() ? Optional.empty() : existingCharacter();
        isSpawned = existing.isEmpty();
        name = existing.orElseGet(this::spawn);
        probe.shown().set(false);
        session.playback().send(Command.Transport.PLAY);
        context.cards()
                .show(
                        this,
                        "Walk",
                        "W, A, S, D or the arrows walk, and Space jumps. Orbit to turn. Esc ends.",
                        NumberOption.row(context.viewport(), speed, jump));
    }

    /** Returns the selected character, or else the document's first. */
    private Optional<String> existingCharacter() {
        Stream<String> watched = session.feed().frame().watched().stream()
                .filter(entity -> entity.find(CharacterController.class).isPresent())
                .map(WatchedEntity::name);
        Stream<String> authored = Stream.concat(
                        session.selection().entries().stream(), session.document().scene().entries().stream())
                .filter(entry -> entry.has(CharacterController.class))
                .map(SceneEntry::name);
        return Stream.concat(watched, authored).findFirst();
    }

    private String spawn() {
        NameTable names = session.feed().frame().names();
        String free = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? "player" : "player " + number)
                .filter(wanted -> names.find(wanted).isEmpty())
                .findFirst()
                .orElseThrow();
        WorldShape capsule = probe.capsule();
        session.playback()
                .send(new Command.Spawn(
                        free,
                        List.of(
                                LocalTransform.of(capsule.pose()),
                                PhysicsShapes.componentOf(capsule.shape()),
                                new PhysicsKinematicTag(),
                                PhysicsBody.DEFAULT.withMass(MASS),
                                CharacterController.DEFAULT)));
        return free;
    }

    private void follow(Frame frame) {
        if (jumpUntil == Long.MAX_VALUE && session.playback().isCaughtUp()) {
            jumpUntil = frame.tick();
        }
        if (character.isEmpty() && session.playback().isCaughtUp()) {
            character = frame.names().find(name);
            character.flatMap(frame::solid).ifPresent(capsule -> {
                Camera camera = context.viewport().camera();
                double height =
                        2 * capsule.shape().bounds(Pose.IDENTITY).halfExtents().y();
                session.selection().select(List.of(capsule.id()));
                context.viewport()
                        .setCamera(camera.withTarget(
                                camera.target(), Math.min(camera.distance(), CAMERA_HEIGHTS * height)));
                context.viewport().follow(character);
            });
        }
        steer();
    }

    @Override
    public void leave() {
        held.clear();
        jumpUntil = -1;
        steer();
        if (isSpawned && isSteerable()) {
            character.ifPresent(id -> session.playback().send(new Command.Destroy(id)));
        }
        name = "";
        character = Optional.empty();
        sent = Vec3.ZERO;
        context.viewport().follow(Optional.empty());
        context.cards().hide(this);
    }

    @Override
    public void click(PointerState pointer, MouseEvent event) {}

    /** A drag orbits, since the other hand is on the keys. */
    @Override
    public Supplier<PointerDrag> press(PointerState start) {
        Camera from = start.camera();
        Consumer<PointerState> orbit = pointer -> {
            Camera turned = from.orbit(pointer.x() - start.x(), pointer.y() - start.y());
            context.viewport().setCamera(context.viewport().camera().withAngles(turned.yaw(), turned.pitch()));
        };
        return () -> PointerDrag.of(orbit, orbit, () -> {});
    }

    @Override
    public boolean keeps(KeyEvent event) {
        return KEYS.contains(event.getCode()) && !event.isShortcutDown() && !event.isShiftDown();
    }

    /** Escape also stops a run that the walk began, unless it was edited. */
    @Override
    public boolean key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE && beganRun && !session.document().hasRunEdits()) {
            session.playback().stop(false);
            return true;
        }
        if (!keeps(event)) {
            return false;
        }
        if (held.add(event.getCode()) && !session.playback().runningProperty().get()) {
            session.playback().send(Command.Transport.PLAY);
        }
        if (event.getCode() == KeyCode.SPACE) {
            jumpUntil = Long.MAX_VALUE;
        }
        steer();
        return true;
    }

    /** An edit in the past would replace the future, which only a key that is held may do. */
    private boolean isSteerable() {
        Frame frame = session.feed().frame();
        return session.playback().mode() != Mode.EDITING
                && character.filter(frame.names()::isAlive).isPresent()
                && (!held.isEmpty() || frame.tick() == frame.status().lastTick());
    }

    private void steer() {
        if (!isSteerable()) {
            return;
        }
        Vec3 gravity = session.feed().frame().singleton(PhysicsConfig.class).gravity();
        Vec3 up = gravity.length() > 0 ? gravity.negated().normalized() : Vec3.Y;
        Vec3 right = Axes.across(context.viewport().camera().right(), up).normalized();
        Vec3 walk = right.times(way(KeyCode.D, KeyCode.RIGHT) - way(KeyCode.A, KeyCode.LEFT))
                .plus(up.cross(right).times(way(KeyCode.W, KeyCode.UP) - way(KeyCode.S, KeyCode.DOWN)));
        boolean jumps = held.contains(KeyCode.SPACE) || session.feed().frame().tick() <= jumpUntil;
        // v = √(2gh) reaches the height h.
        Vec3 velocity = walk.normalized()
                .times(speed.get())
                .plus(up.times(jumps ? Math.sqrt(2 * gravity.length() * jump.get()) : 0));
        if (velocity.distanceTo(sent) > 0) {
            sent = velocity;
            character.ifPresent(id -> session.playback()
                    .send(new Command.SetField(id, CharacterController.class.getSimpleName(), "velocity", velocity)));
        }
    }

    private int way(KeyCode letter, KeyCode arrow) {
        return held.contains(letter) || held.contains(arrow) ? 1 : 0;
    }
}
