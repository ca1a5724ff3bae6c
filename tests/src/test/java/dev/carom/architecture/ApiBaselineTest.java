package dev.carom.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds the API to its released form. {@code ./check -Dapi.update=true} writes the baseline anew. */
class ApiBaselineTest {
    private static final Path BASELINE = Path.of("api-baseline.txt");

    @Test
    void everyReleasedPromiseIsKept() throws IOException {
        Set<String> promises = currentPromises();
        if (Boolean.getBoolean("api.update")) {
            Files.writeString(BASELINE, String.join("\n", promises) + "\n");
        }
        List<String> released = Files.readAllLines(BASELINE);

        assertThat(released).isNotEmpty();
        assertThat(released.stream().filter(promise -> !promises.contains(promise)))
                .as("promises of %s that no longer hold", BASELINE)
                .isEmpty();
    }

    @Test
    void theApiShowsNoInternalTypeAndNoLibrarysType() {
        String foreignType = ".*[ (<\\[](com|org|de|io|net|info|atlantafx)\\.\\w+\\..*";

        assertThat(currentPromises().stream()
                        // These two attach to another engine's own objects.
                        .filter(promise -> !promise.matches("dev.carom.stream.(BulletSender|StreamedJoltSystem).*")
                                || promise.contains(".internal."))
                        .filter(promise -> promise.contains(".internal.") || promise.matches(foreignType)))
                .isEmpty();
    }

    @Test
    void anAddedDefaultMethodBreaksNothing() {
        assertThat(promisesOf(WithDefaultMethod.class)).containsAll(promisesOf(Original.class));
    }

    @Test
    void anAddedAbstractMethodBreaksThoseWhoImplementTheInterface() {
        assertThat(promisesOf(WithAbstractMethod.class))
                .contains("size(): int")
                .doesNotContain("can be extended by writing [size()]");
        assertThat(promisesOf(Original.class)).contains("can be extended by writing [size()]");
    }

    private static Set<String> currentPromises() {
        Set<String> promises = new TreeSet<>();
        Product.api().forEach(type -> promises.addAll(Promises.of(type)));
        return promises;
    }

    private static List<String> promisesOf(Class<?> type) {
        return Promises.of(type).stream()
                .map(promise -> promise.substring(type.getName().length() + 1))
                .toList();
    }

    interface Original {
        int size();
    }

    interface WithDefaultMethod extends Original {
        default boolean isEmpty() {
            return size() == 0;
        }
    }

    interface WithAbstractMethod extends Original {
        void clear();
    }
}
