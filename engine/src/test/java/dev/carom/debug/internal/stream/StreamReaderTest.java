package dev.carom.debug.internal.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.carom.debug.internal.frame.Contacts;
import dev.carom.debug.internal.tick.SourceTick;
import dev.carom.debug.internal.tick.TickEvents;
import dev.carom.math.Vec3;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StreamReaderTest implements TickSink {
    private static final int BODIES = 400;

    private final TreeMap<Long, String> ticks = new TreeMap<>();
    private final Contacts contacts = new Contacts();

    @Override
    public void accept(SourceTick tick) {
        tick.listContacts(contacts, true);
        Set<String> facts = new TreeSet<>();
        for (int row = 0; row < contacts.count; row++) {
            facts.add(contacts.first[row] + "-" + contacts.second[row] + " since " + contacts.births[row]);
        }
        TickEvents events = tick.events();
        for (int at = 0; at < events.count; at++) {
            facts.add(events.kinds[at] + ": " + events.first[at] + "-" + events.second[at]);
        }
        ticks.put(tick.tick(), tick.hash() + " " + facts);
    }

    @Override
    public void startRun() {
        ticks.clear();
    }

    private Optional<String> read(List<String> lines) {
        String entities = IntStream.range(0, BODIES)
                .mapToObj(id -> "{'name': 'b" + id + "'}")
                .collect(Collectors.joining(","));
        String ids = IntStream.range(0, BODIES)
                .mapToObj(id -> "'b" + id + "': " + id)
                .collect(Collectors.joining(","));
        String text = "{'hello': {'protocol': 1}}\n{'tick': 0, 'entities': [" + entities + "], 'ids': {" + ids + "}}\n"
                + String.join("\n", lines) + "\n";
        return new StreamReader(hello -> this)
                .readToEnd(new ByteArrayInputStream(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
    }

    private static String ints(int... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(numbers);
        return "'" + Base64.getEncoder().encodeToString(bytes.array()) + "'";
    }

    private static String floats(double... numbers) {
        return ints(Arrays.stream(numbers)
                .mapToInt(number -> Float.floatToIntBits((float) number))
                .toArray());
    }

    /** Moves the first so many bodies, and in most ticks lists some pairs. */
    private static String line(int tick, int moves, Random random) {
        int pairs = random.nextInt(12);
        return "{'tick': " + tick + ", 'packedPoses': {'ids': "
                + ints(IntStream.range(0, moves).toArray())
                + ", 'positions': " + floats(random.doubles(3L * moves).toArray())
                + ", 'rotations': " + floats(random.doubles(4L * moves).toArray())
                + ", 'linear': " + floats(random.doubles(3L * moves).toArray())
                + ", 'angular': " + floats(random.doubles(3L * moves).toArray()) + "}"
                + (pairs == 11
                        ? ""
                        : ", 'packedContacts': {'a': "
                                + ints(random.ints(pairs, 0, 3).toArray()) + ", 'b': "
                                + ints(random.ints(pairs, 3, 7).toArray()) + "}")
                + "}";
    }

    @Test
    void rollbacksLeaveNoTraceOfTheTicksThatTheyReplace() {
        Random random = new Random(1);
        List<String> sent = new ArrayList<>();
        List<String> kept = new ArrayList<>();
        while (kept.size() < 700) {
            if (kept.size() > 40 && random.nextInt(60) == 0) {
                kept.subList(kept.size() - 1 - random.nextInt(30), kept.size()).clear();
            }
            kept.add(line(kept.size() + 1, random.nextInt(2 + kept.size() / 10), random));
            sent.add(kept.get(kept.size() - 1));
        }
        assertThat(sent).hasSizeGreaterThan(800);
        assertThat(read(kept)).isEmpty();
        Map<Long, String> straight = new TreeMap<>(ticks);
        assertThat(read(sent)).isEmpty();
        assertThat(ticks).isEqualTo(straight);
    }

    @Test
    void aSecondRowOfAPairAddsItsImpulseAndLeavesNoGap() {
        String rows = ", 'contacts': [{'a': 'b1', 'b': 'b2', 'impulse': 8, 'depth': 1}], 'packedContacts': {'a': "
                + ints(2, 3, 3, 5) + ", 'b': " + ints(1, 4, 4, 6) + ", 'impulses': " + floats(1, 2, 3, 4)
                + ", 'depths': " + floats(7, 6, 5, 4) + ", 'points': " + floats(0, 0, 0, 1, 2, 3, 0, 0, 0, 4, 5, 6)
                + "}}";
        for (int count = 1; count <= 2; count++) {
            assertThat(read(List.of("{'tick': 1" + rows, "{'tick': 2" + rows).subList(0, count)))
                    .isEmpty();
            assertThat(Arrays.copyOf(contacts.impulses, contacts.count)).containsExactly(9, 5, 4);
            assertThat(Arrays.copyOf(contacts.depths, contacts.count)).containsExactly(7, 6, 4);
            assertThat(List.of(contacts.point(1), contacts.point(2)))
                    .containsExactly(new Vec3(1, 2, 3), new Vec3(4, 5, 6));
        }
    }

    @Test
    void base64MayBeEscapedOrLackItsPadding() {
        String line = line(1, BODIES, new Random(2));
        assertThat(line).contains("/", "=");
        assertThat(read(List.of(line))).isEmpty();
        String plain = ticks.get(1L);
        for (String other : List.of(
                line.replace("/", "\\/"), line.replace("=", "\\u003d"), line.replace("=", ""), " \t" + line + "\r")) {
            assertThat(read(List.of(other))).isEmpty();
            assertThat(ticks).containsEntry(1L, plain);
        }
    }

    @Test
    void aDamagedPackedLineIsReadOrRefusedByItsNumber() {
        Random random = new Random(3);
        String line = line(1, 2, random);
        int refused = 0;
        for (int at = 0; at < line.length(); at += 3) {
            String junk = List.of("", "'", "\\", "=", "é", "}", "\0").get(random.nextInt(7));
            Optional<String> problem = read(List.of(line.substring(0, at) + junk + line.substring(at + 1)));
            problem.ifPresent(message -> assertThat(message).startsWith("line 3: "));
            assertThat(ticks).hasSize(problem.isPresent() ? 1 : 2);
            refused += problem.isPresent() ? 1 : 0;
        }
        assertThat(refused).isGreaterThan(50);
    }

    @Test
    void aSecondValueInALineIsRefused() {
        assertThat(read(List.of("{'tick': 1} {'tick': 2}")).orElseThrow()).contains("line 3", "more after");
    }
}
