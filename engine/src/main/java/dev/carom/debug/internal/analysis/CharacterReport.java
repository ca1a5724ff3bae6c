package dev.carom.debug.internal.analysis;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.frame.NameTable;
import dev.carom.debug.internal.tick.TickView;
import dev.carom.debug.internal.tick.ValueText;
import dev.carom.physics.CharacterController;
import dev.carom.physics.CharacterState;
import dev.carom.physics.CharacterSweep;
import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A character's last move, sweep by sweep.
 *
 * @param blocker what kept it from walking as far as it wanted, if {@code obstacle} is not empty
 * @param obstacle a sentence on why that did, or empty
 * @param fix the edit that would let it pass, if there is one
 */
public record CharacterReport(
        List<SweepRow> sweeps, String footing, ColliderId blocker, String obstacle, Optional<Fix> fix) {
    /**
     * One sweep.
     *
     * @param number its place in the move, from 1
     * @param hitName empty if it hit nothing
     */
    public record SweepRow(int number, CharacterSweep sweep, String hitName) {}

    /** Returns the report of something that is a character and has moved. */
    public static Optional<CharacterReport> of(TickView view, ColliderId id, NameTable names) {
        return view.find(id, CharacterController.class)
                .flatMap(settings -> view.find(id, CharacterState.class).map(state -> {
                    List<CharacterSweep> sweeps = state.sweeps();
                    return new CharacterReport(
                            IntStream.range(0, sweeps.size())
                                    .mapToObj(at -> new SweepRow(
                                            at + 1,
                                            sweeps.get(at),
                                            sweeps.get(at).hasHit()
                                                    ? names.of(sweeps.get(at).hit())
                                                    : ""))
                                    .toList(),
                            names.of(id)
                                    + (state.grounded()
                                            ? " stands on " + names.of(state.ground()) + "."
                                            : " is in the air."),
                            state.blocker(),
                            state.obstacle() == CharacterState.Obstacle.NONE
                                    ? ""
                                    : names.of(state.blocker()) + " stops " + names.of(id) + ": "
                                            + reason(state, settings) + ".",
                            fix(state, id, names.of(id)));
                }));
    }

    private static String reason(CharacterState state, CharacterController settings) {
        String measure = ValueText.rounded(state.measure());
        return switch (state.obstacle()) {
            case STEP -> "the step is " + measure + " m, and stepHeight is " + ValueText.exact(settings.stepHeight());
            case SLOPE -> "the slope is " + measure + "°, and maxSlope is " + ValueText.exact(settings.maxSlope());
            case CEILING ->
                state.measure() > 0
                        ? "the step is only " + measure + " m, but there is no room above it"
                        : "there is no room under it";
            case BODY ->
                "it is a body of " + measure + " kg, and pushForce is " + ValueText.exact(settings.pushForce());
            case WALL, NONE -> "it is a wall";
        };
    }

    private static Optional<Fix> fix(CharacterState state, ColliderId id, String name) {
        return switch (state.obstacle()) {
            case STEP -> raise(id, name, "stepHeight", Math.ceil(100 * state.measure() + 0.5) / 100);
            case SLOPE -> raise(id, name, "maxSlope", Math.min(89, Math.ceil(state.measure() + 0.5)));
            default -> Optional.empty();
        };
    }

    private static Optional<Fix> raise(ColliderId id, String name, String field, double value) {
        return Optional.of(new Fix(
                "Raise " + name + "'s " + field + " to " + ValueText.exact(value),
                new Command.SetField(id, CharacterController.class.getSimpleName(), field, value),
                Optional.of(id)));
    }
}
