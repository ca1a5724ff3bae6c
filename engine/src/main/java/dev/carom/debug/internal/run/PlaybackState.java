package dev.carom.debug.internal.run;

import dev.carom.debug.internal.ErrorText;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.debug.internal.frame.RunStatus;
import dev.carom.debug.internal.frame.SourceStatus;
import dev.carom.debug.internal.history.ReplacedFuture;
import dev.carom.debug.internal.history.Timeline;
import dev.carom.physics.PhysicsConfig;

/** Whether a run is edited, playing or paused, why, and whether a new frame is due. */
final class PlaybackState {
    private final Mailbox mailbox;
    private final TimelineHolder source;
    private RunStatus.Mode mode = RunStatus.Mode.PAUSED;
    private RunStatus shown = RunStatus.INITIAL;
    private double speed = 1;
    private int historyVersion;
    private long lastCommand;
    private long revision;
    private String notice = "";
    private boolean failed;
    private boolean changed = true;

    PlaybackState(Mailbox mailbox, TimelineHolder source) {
        this.mailbox = mailbox;
        this.source = source;
    }

    boolean isPlaying() {
        return mode == RunStatus.Mode.PLAYING;
    }

    boolean hasFailed() {
        return failed;
    }

    boolean isEditing() {
        return mode == RunStatus.Mode.EDITING;
    }

    double speed() {
        return speed;
    }

    void setSpeed(double speed) {
        this.speed = speed;
    }

    long tickNanos() {
        return (long) (1e9
                / (Math.max(
                                1e-3,
                                source.timeline()
                                        .view()
                                        .singleton(PhysicsConfig.class)
                                        .tickRate())
                        * speed));
    }

    void enter(RunStatus.Mode next) {
        mode = next;
        notice = "";
        failed = false;
        changed = true;
    }

    void pause() {
        mode = isPlaying() ? RunStatus.Mode.PAUSED : mode;
    }

    void pause(String reason) {
        pause();
        notice = reason;
    }

    /** Pauses because of an error, and logs it. */
    void halt(Throwable failure) {
        pause(ErrorText.describe(failure));
        failed = true;
        tell(DebugEvent.Kind.ERROR, notice);
    }

    void tell(DebugEvent.Kind kind, String text) {
        mailbox.events.add(DebugEvent.of(source.timeline().tick(), kind, text));
    }

    void markHistoryChanged() {
        historyVersion++;
        markEdited();
    }

    void markEdited() {
        revision++;
        changed = true;
    }

    void applied(Mailbox.QueuedCommand order) {
        lastCommand = order.number();
        changed = true;
    }

    void markChanged() {
        changed = true;
    }

    /** Tells whether to capture a frame now. While playing, it waits until the last was taken and edits have had their tick. */
    boolean takeFrameDue() {
        boolean waits = isPlaying()
                && shown.mode() == mode
                && (mailbox.frames.isWaiting()
                        || source.ifLive().map(live -> live.timeline.isStale()).orElse(false));
        boolean isDue = changed && !waits && mailbox.isViewed() && !mailbox.isClosed();
        changed &= !isDue;
        return isDue;
    }

    long revision() {
        return revision;
    }

    /** Returns the status with another tick in view than the timeline's. */
    RunStatus statusAt(long tick) {
        return status(mode, tick, 0);
    }

    RunStatus status() {
        return status(mode, source.timeline().tick(), 0);
    }

    /** Shows the status with the last frame's content. */
    void showStatus() {
        mailbox.frames.publish(status());
    }

    void showProgress(double progress) {
        changed = true;
        mailbox.frames.publish(status(RunStatus.Mode.SEEKING, shown.tick(), progress));
    }

    private RunStatus status(RunStatus.Mode shownMode, long tick, double progress) {
        Timeline timeline = source.timeline();
        long historyBytes = source.ifLive().map(LiveRun::byteSize).orElse(0L);
        shown = new RunStatus(
                shownMode,
                tick,
                timeline.first(),
                timeline.last(),
                historyVersion,
                lastCommand,
                revision,
                progress,
                notice,
                failed,
                historyBytes,
                source.ifLive().map(LiveRun::budget).orElse(0L),
                source.ifLive().flatMap(LiveRun::whatIf).map(ReplacedFuture::branch),
                source.recordingFile(),
                timeline.runs(),
                source.follower().map(Follower::status).orElse(SourceStatus.NONE));
        return shown;
    }
}
