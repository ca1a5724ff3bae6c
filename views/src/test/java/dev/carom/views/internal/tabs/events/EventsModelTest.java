package dev.carom.views.internal.tabs.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.carom.debug.internal.Command;
import dev.carom.debug.internal.Targets;
import dev.carom.debug.internal.frame.DebugEvent;
import dev.carom.ecs.Entity;
import dev.carom.gameplay.Health;
import dev.carom.gameplay.PlayerBodyRef;
import dev.carom.math.Vec3;
import dev.carom.physics.ColliderId;
import dev.carom.physics.LocalTransform;
import dev.carom.physics.PhysicsBody;
import dev.carom.physics.PhysicsBox;
import dev.carom.physics.PhysicsKinematicTag;
import dev.carom.physics.PhysicsRadius;
import dev.carom.physics.PhysicsStaticTag;
import dev.carom.scene.Scene;
import dev.carom.scene.SceneEntry;
import dev.carom.views.internal.session.SessionFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventsModelTest {
    @TempDir
    private Path folder;

    private SessionFixture fixture;
    private EventsModel model;

    @BeforeEach
    void open() {
        fixture = new SessionFixture(folder);
        model = new EventsModel(fixture.session);
    }

    @AfterEach
    void close() {
        fixture.close();
    }

    /** Two balls fall 2.5 m, in 0.71 s or 43 ticks: the left through a trigger, the right to its death. */
    private static Scene fall() {
        return Scene.of(
                SceneEntry.of(
                        "floor",
                        LocalTransform.at(0, -1, 0),
                        new PhysicsBox(new Vec3(10, 1, 10)),
                        new PhysicsStaticTag()),
                SceneEntry.of(
                        "zone",
                        LocalTransform.at(-2, 2, 0),
                        new PhysicsBox(new Vec3(1, 0.1, 1)),
                        new PhysicsStaticTag(),
                        PhysicsBody.DEFAULT.withTrigger(true)),
                SceneEntry.of("left", LocalTransform.at(-2, 3, 0), new PhysicsRadius(0.5)),
                SceneEntry.of("right", LocalTransform.at(2, 3, 0), new PhysicsRadius(0.5), new Health(1, 1)));
    }

    private void step(int ticks) {
        fixture.step(ticks);
        fixture.session.feed().pull();
    }

    private void settle() {
        fixture.settle();
        fixture.session.feed().pull();
    }

    private List<String> texts() {
        model.refresh();
        return model.lines().get().stream().map(line -> line.event().text()).toList();
    }

    private EventLine line(String text) {
        int place = texts().indexOf(text);
        return model.lines().get().get(place);
    }

    private List<String> selected() {
        return fixture.session.selection().entries().stream()
                .map(SceneEntry::name)
                .toList();
    }

    @Test
    void triggersContactsAndDeathsAreToldApartAndFiltered() {
        fixture.show(fall());
        step(45);
        assertThat(texts())
                .containsSubsequence(
                        "left enters zone", "left leaves zone", "right and floor begin to touch", "right dies");
        assertThat(line("right dies").tick()).isCloseTo(43, within(1L));

        model.shows(EventCategory.CONTACTS).set(false);
        assertThat(texts()).containsExactly("left enters zone", "left leaves zone", "right dies");
        model.text.set(" LEAVES ");
        assertThat(texts()).containsExactly("left leaves zone");
        assertThat(model.summary()).startsWith("1 of ");
    }

    @Test
    void aLineLeadsToItsTickAndItsBodiesAndADeathToTheLastTickOfLife() {
        fixture.show(fall());
        step(45);
        model.choose(line("left enters zone"));
        settle();
        assertThat(fixture.session.feed().frame().tick())
                .isEqualTo(line("left enters zone").tick());
        assertThat(selected()).containsExactly("left", "zone");

        model.choose(line("right dies"));
        settle();
        assertThat(fixture.session.feed().frame().tick())
                .isEqualTo(line("right dies").tick() - 1);
        assertThat(fixture.session.feed().frame().names().find("right")).isPresent();
        assertThat(selected()).containsExactly("right");
    }

    @Test
    void choosingALineDoesNotWidenTheSelectionFilter() {
        fixture.show(fall());
        step(45);
        fixture.session
                .selection()
                .select(fixture.session.feed().frame().names().find("left").stream()
                        .toList());
        model.onlySelected.set(true);
        List<String> ofLeft = texts();
        assertThat(ofLeft).isNotEmpty().allMatch(text -> text.startsWith("left"));

        model.choose(line("left and floor begin to touch"));
        assertThat(texts()).isEqualTo(ofLeft);
    }

    @Test
    void anEditInThePastTakesBackWhatFollowedAndGoingBackAloneDoesNot() {
        fixture.show(fall());
        step(45);
        List<String> whole = texts();
        fixture.session.playback().send(new Command.Seek(5));
        step(40);
        assertThat(texts()).isEqualTo(whole);

        fixture.session.playback().send(new Command.Seek(5));
        settle();
        fixture.session
                .playback()
                .send(new Command.Destroy(
                        fixture.session.feed().frame().names().find("right").orElseThrow()));
        settle();
        model.refresh();
        assertThat(model.lines().get()).extracting(EventLine::kind).containsExactly("Edit");
    }

    @Test
    void aRecordingIsLoggedOnceInWhateverOrderItIsSeen() throws IOException {
        Path file = folder.resolve("fall.carom-rec");
        fixture.show(fall());
        fixture.session.playback().send(new Command.StartRecording(file));
        step(45);
        fixture.session.playback().send(new Command.StopRecording());
        settle();
        model.shows(EventCategory.NOTICES).set(false);
        List<String> whole = texts();
        long death = line("right dies").tick();

        fixture.session.playback().show(Targets.readRecording(file).get(), Scene.EMPTY);
        fixture.session.playback().send(new Command.Seek(death));
        settle();
        fixture.session.playback().send(new Command.Seek(1));
        settle();
        assertThat(texts()).contains("right dies").doesNotContain("left enters zone");

        model.readAll();
        fixture.await(() -> texts().size() == whole.size());
        assertThat(texts()).isEqualTo(whole);
    }

    @Test
    void aHitNamesItsSourceAndThePlayerAndGetsIntoALaterRecording() throws IOException {
        fixture.show(Scene.of(
                SceneEntry.of("hero", LocalTransform.at(0, 0, 0), new PhysicsRadius(1), new PhysicsKinematicTag()),
                SceneEntry.of("stone", LocalTransform.at(0, 1.6, 0), new PhysicsRadius(0.5))));
        CompletableFuture<Entity> unused = fixture.session
                .playback()
                .target()
                .orElseThrow()
                .write(
                        "Name the player",
                        world -> world.spawn(
                                new PlayerBodyRef(world.named("hero").orElseThrow())));
        step(15);
        model.choose(line("The player takes 1 damage from stone"));
        assertThat(selected()).containsExactly("stone", "hero");

        Path file = folder.resolve("hit.carom-rec");
        fixture.session.playback().send(new Command.StartRecording(file));
        fixture.session.playback().send(new Command.StopRecording());
        settle();
        fixture.session.playback().show(Targets.readRecording(file).get(), Scene.EMPTY);
        model.readAll();
        fixture.await(() -> texts().contains("The player takes 1 damage from stone"));
    }

    @Test
    void capsThatGoOnDroppingGetOneLineInSixtyTicks() {
        fixture.show(SessionFixture.ballsOverFloor());
        step(1);
        fixture.session.playback().send(new Command.SetSingletonField("PhysicsConfig", "maxBodies", 1));
        step(70);
        model.refresh();
        assertThat(model.lines().get())
                .filteredOn(line -> line.kind().equals("Drop"))
                .extracting(EventLine::tick, line -> line.event().text())
                .containsExactly(
                        tuple(2L, "Dropped in this tick: 1 by maxBodies"),
                        tuple(62L, "Dropped in this tick: 1 by maxBodies"));
    }

    @Test
    void aFloodOfContactsPushesOutNeitherADeathNorTheContactOfAWatchedBody() {
        ColliderId watched = ColliderId.ofStatic(1);
        List<DebugEvent> events = new ArrayList<>(List.of(
                DebugEvent.of(1, DebugEvent.Kind.DEATH, ""),
                new DebugEvent(1, DebugEvent.Kind.END, List.of(watched), List.of("wall"), "")));
        events.addAll(Collections.nCopies(EventLog.MAX_OF_A_TOPIC + 7, DebugEvent.of(2, DebugEvent.Kind.BEGIN, "")));
        model.log().add(events, Set.of(watched));
        model.refresh();
        fixture.await(() -> !model.lines().get().isEmpty());

        assertThat(model.lines().get().subList(0, 3))
                .extracting(EventLine::kind)
                .containsExactly("Death", "End", "Begin");
        assertThat(model.summary()).isEqualTo("20,002 events; 7 earlier ones are gone");
        assertThat(List.of(model.placeOf(0), model.placeOf(1), model.placeOf(9)))
                .containsExactly(-1, 1, 20_001);
    }
}
