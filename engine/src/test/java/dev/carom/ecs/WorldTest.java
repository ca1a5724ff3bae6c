package dev.carom.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.carom.math.Quat;
import dev.carom.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldTest {
    enum Mood {
        CALM,
        VERY_ANGRY
    }

    record Stop(Vec3 place, Mood mood) {}

    record Everything(
            boolean flag,
            @Field(min = 1, max = 9) int count,
            long big,
            float small,
            Quat turn,
            Entity friend,
            Mood mood,
            String text,
            List<Stop> route) {}

    record Score(@Field(unit = "m") double value) {
        static final Score DEFAULT = new Score(7);
    }

    record Tag() {}

    record Unstorable(Thread thread) {}

    private static final Everything SAMPLE = new Everything(
            true,
            3,
            Long.MIN_VALUE + 5,
            0.1f,
            new Quat(0, 1, 0, 0),
            new Entity(4, 2),
            Mood.VERY_ANGRY,
            "é",
            List.of(new Stop(Vec3.X, Mood.CALM)));

    private final World world = new World();

    @Test
    void aStaleHandleNeverNamesTheHeirOfItsIndex() {
        Entity first = world.spawn(new Score(1));
        world.destroy(first);
        Entity second = world.spawn();
        assertThat(second.index()).isEqualTo(first.index());
        assertThat(world.isAlive(first)).isFalse();
        assertThat(world.destroy(first)).isFalse();
        assertThat(world.has(second, Score.class)).isFalse();
        assertThatThrownBy(() -> world.set(first, new Tag())).hasMessageContaining("not alive");
    }

    @Test
    void everyKindOfFieldSurvivesColumnsAndPlainValues() {
        assertThat(world.get(world.spawn(SAMPLE), Everything.class)).isEqualTo(SAMPLE);
        ComponentType<Everything> type = ComponentType.of(Everything.class);
        assertThat(type.values(SAMPLE)).contains("veryAngry", List.of(List.of(Vec3.X, "calm")));
        assertThat(type.create(type.values(SAMPLE))).isEqualTo(SAMPLE);
        assertThat(type.problem(type.with(SAMPLE, "count", 10)))
                .contains(new FieldProblem("count", "must be at most 9, but is 10"));
    }

    @Test
    void aFieldThatCannotBeStoredIsRefusedByNameAndLeavesNoEntity() {
        assertThatThrownBy(() -> world.spawn(new Tag(), new Unstorable(Thread.currentThread())))
                .hasMessageContaining("Unstorable.thread");
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void randomChangesAgreeWithAMap() {
        Random random = new Random(5);
        Map<Entity, Score> model = new LinkedHashMap<>();
        List<Entity> known = new ArrayList<>(List.of(world.spawn()));
        for (int step = 0; step < 5000; step++) {
            Entity entity = known.get(random.nextInt(known.size()));
            switch (random.nextInt(5)) {
                case 0 -> known.add(world.spawn());
                case 1 -> {
                    world.destroy(entity);
                    model.remove(entity);
                }
                case 2 -> assertThat(world.remove(entity, Score.class)).isEqualTo(model.remove(entity) != null);
                default -> {
                    if (world.isAlive(entity)) {
                        world.set(entity, new Score(step));
                        model.put(entity, new Score(step));
                    }
                }
            }
        }
        assertThat(world.query(Score.class).toList().stream()
                        .collect(Collectors.toMap(each -> each, each -> world.get(each, Score.class))))
                .isEqualTo(model);
    }

    @Test
    void insideAQueryValuesMayChangeAndStructureMustWait() {
        Entity plain = world.spawn(new Score(1));
        Entity tagged = world.spawn(new Score(2), new Tag());
        Query untagged = world.query(Score.class).without(Tag.class);
        assertThatThrownBy(() -> untagged.forEach(world::destroy)).hasMessageContaining("world.commands()");
        untagged.forEach(entity -> {
            world.set(entity, new Score(5));
            world.commands().set(entity, new Tag());
            world.commands().destroy(tagged);
            world.commands().set(tagged, new Score(0));
        });
        assertThat(untagged.count()).isEqualTo(1);
        world.commands().apply();
        assertThat(world.query(Score.class).with(Tag.class).toList()).containsExactly(plain);
        assertThat(world.get(plain, Score.class)).isEqualTo(new Score(5));
    }

    @Test
    void aColumnStaysValidAsTheTableGrows() {
        Store<Score> store = world.store(Score.class);
        Store.DoubleColumn values = store.doubles("value");
        List<Entity> entities = IntStream.range(0, 1000)
                .mapToObj(at -> world.spawn(new Score(at)))
                .toList();
        for (int row = 0; row < store.size(); row++) {
            values.set(row, 0, 2 * values.get(row, 0));
        }
        assertThat(world.get(entities.get(999), Score.class).value()).isEqualTo(1998);
        assertThatThrownBy(() -> store.ints("value")).hasMessageContaining("Score.value");
    }

    @Test
    void buffersGrowInTurnAndDieWithTheirEntity() {
        Entity even = world.spawn();
        Entity odd = world.spawn();
        for (int value = 0; value < 400; value++) {
            world.buffer(value % 2 == 0 ? even : odd, Score.class).add(new Score(value));
        }
        assertThat(world.buffer(odd, Score.class).toList())
                .isEqualTo(IntStream.range(0, 200)
                        .mapToObj(at -> new Score(2 * at + 1))
                        .toList());
        world.destroy(even);
        assertThat(world.buffer(world.spawn(), Score.class).isEmpty()).isTrue();
    }

    @Test
    void aSingletonThatWasNeverSetHasItsDefaults() {
        assertThat(world.singleton(Score.class)).isEqualTo(new Score(7));
        world.setSingleton(new Score(1));
        assertThat(world.singletons()).containsExactly(new Score(1));
    }

    @Test
    void entitiesAreFoundByTheirWholeName() {
        world.spawn(new Name("rain", 1));
        Entity twelfth = world.spawn(new Name("rain", 12));
        assertThat(world.named("rain#12")).contains(twelfth);
        assertThat(world.named("rain")).isEmpty();
    }
}
