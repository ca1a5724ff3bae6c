package dev.carom.views.internal.session;

import dev.carom.debug.internal.Ability;
import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Command.Transport;
import dev.carom.debug.internal.Target;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.math.Pose;
import dev.carom.scene.Scene;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * Steers the target and keeps it following the document. The mode changes as soon as it is asked to, and frames correct
 * it only once they have caught up, so the controls answer at once however slow the simulation is.
 */
public final class Playback implements AutoCloseable {
    private final Document document;
    private final FrameFeed feed;
    private final Selection selection;
    private final ReadOnlyObjectWrapper<@Nullable Target> target = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Mode> mode = new ReadOnlyObjectWrapper<>(Mode.EDITING);
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private final BooleanProperty sound = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<TickSpan>> range = new SimpleObjectProperty<>(Optional.empty());
    private Scene followed = Scene.EMPTY;
    private @Nullable Pose listenerPose;
    private long lastSent;
    private long lastTransport;

    Playback(Document document, FrameFeed feed, Selection selection) {
        this.document = document;
        this.feed = feed;
        this.selection = selection;
        document.sceneProperty().addListener((source, old, scene) -> follow(scene));
        feed.frameProperty().addListener((source, old, frame) -> agreeWith(frame.status()));
        speed.addListener((source, old, factor) -> send(new Command.Speed(factor)));
        sound.addListener((source, old, on) -> send(new Command.Mute(!on)));
    }

    /**
     * Closes the present target and shows another.
     *
     * @param scene the document that the target was made from, or the empty scene for a game or a recording
     */
    public void show(Target next, Scene scene) {
        close();
        selection.clear();
        listenerPose = null;
        lastSent = 0;
        range.set(Optional.empty());
        lastTransport = 0;
        // A game is already running, so Space must pause it even before its first frame has come.
        running.set(next.can(Ability.STEP) && !next.can(Ability.DOCUMENT));
        mode.set(next.can(Ability.DOCUMENT) ? Mode.EDITING : modeWithoutDocument(next));
        feed.connect(next);
        followed = scene;
        document.open(scene);
        target.set(next);
        if (speed.get() != 1) {
            send(new Command.Speed(speed.get()));
        }
        if (sound.get()) {
            send(new Command.Mute(false));
        }
    }

    private static Mode modeWithoutDocument(Target shown) {
        return shown.can(Ability.EDIT) ? Mode.ATTACHED : shown.can(Ability.SET) ? Mode.REMOTE : Mode.RECORDING;
    }

    /** Returns what is shown. Send commands through {@link #send}, and ask the target only questions. */
    public Optional<Target> target() {
        return Optional.ofNullable(target.get());
    }

    public boolean can(Ability ability) {
        return target().map(shown -> shown.can(ability)).orElse(false);
    }

    /** Changes whenever something else is opened, and holds null in between. */
    public ReadOnlyObjectProperty<@Nullable Target> targetProperty() {
        return target.getReadOnlyProperty();
    }

    public Mode mode() {
        return mode.get();
    }

    public ReadOnlyObjectProperty<Mode> modeProperty() {
        return mode.getReadOnlyProperty();
    }

    /** Tells whether time moves: also in a recording or a game. */
    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    public ObjectProperty<Double> speedProperty() {
        return speed;
    }

    /** Holds the ticks that are marked on the timeline, to be saved. */
    public ObjectProperty<Optional<TickSpan>> rangeProperty() {
        return range;
    }

    /** Returns the marked ticks that the history still has, or all of it if none are marked. */
    public TickSpan range() {
        RunStatus status = feed.frame().status();
        TickSpan marked = range.get().orElse(new TickSpan(0, Long.MAX_VALUE));
        return new TickSpan(
                Math.max(status.firstTick(), Math.min(marked.from(), status.lastTick())),
                Math.max(status.firstTick(), Math.min(marked.to(), status.lastTick())));
    }

    public BooleanProperty soundProperty() {
        return sound;
    }

    /** Sends a command, and returns its number. Play, step and spawn start a run from edit mode. */
    public long send(Command command) {
        Target receiver = target.get();
        if (receiver == null) {
            return lastSent;
        }
        boolean startsRun = mode() == Mode.EDITING
                && (command == Transport.PLAY
                        || command == Transport.STEP
                        || command instanceof Command.Spawn
                        || (command instanceof Command.RunTo goal && goal.tick() > 0));
        if (startsRun) {
            document.beginRun();
        }
        lastSent = receiver.send(command);
        boolean halts = command == Transport.PAUSE
                || command == Transport.STEP
                || command == Transport.STEP_BACK
                || command instanceof Command.Seek
                || command instanceof Command.RunTo;
        if (startsRun
                || command == Transport.PLAY
                || command == Transport.GO_LIVE
                || (halts && mode() != Mode.EDITING)) {
            lastTransport = lastSent;
            setRunning(!halts);
        }
        return lastSent;
    }

    /** Returns the number of the last command sent. */
    public long lastSent() {
        return lastSent;
    }

    /** Tells whether the latest frame shows the effect of every command sent so far. */
    public boolean isCaughtUp() {
        return feed.frame().status().lastCommand() >= lastSent;
    }

    /** Says where the sound is heard from. */
    public void listenFrom(Pose pose) {
        if (!pose.equals(listenerPose)) {
            listenerPose = pose;
            send(new Command.Listen(pose));
        }
    }

    public void playOrPause() {
        send(running.get() ? Transport.PAUSE : Transport.PLAY);
    }

    /** Goes back to editing. The edits of the run become one undo step, or are dropped. */
    public void stop(boolean keepEdits) {
        if (mode().isRun()) {
            lastTransport = send(Transport.STOP);
            endRun(keepEdits);
        }
    }

    private void endRun(boolean keepEdits) {
        followed = document.authored();
        running.set(false);
        mode.set(Mode.EDITING);
        range.set(Optional.empty());
        selection.keepOnlyEntries();
        document.endRun(keepEdits);
        follow(document.scene());
    }

    private void follow(Scene scene) {
        if (mode().hasDocument() && !scene.equals(followed)) {
            followed = scene;
            send(new Command.Follow(scene));
        }
    }

    private void setRunning(boolean moves) {
        running.set(moves);
        if (mode().hasDocument()) {
            mode.set(moves ? Mode.PLAYING : Mode.PAUSED);
        }
    }

    /** A breakpoint, a failure or a script changes the mode without being asked by the window. */
    private void agreeWith(RunStatus status) {
        if (!mode().hasDocument()) {
            target().map(Playback::modeWithoutDocument).ifPresent(mode::set);
        }
        if (status.lastCommand() < lastTransport || status.mode() == RunStatus.Mode.SEEKING) {
            return;
        }
        if (status.mode() != RunStatus.Mode.EDITING) {
            if (mode() == Mode.EDITING) {
                document.beginRun();
            }
            setRunning(status.mode() == RunStatus.Mode.PLAYING);
        } else if (mode().isRun()) {
            endRun(true);
        }
    }

    @Override
    public void close() {
        target().ifPresent(Target::close);
        target.set(null);
    }
}
