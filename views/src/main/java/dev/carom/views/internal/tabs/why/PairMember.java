package dev.carom.views.internal.tabs.why;

import dev.carom.debug.internal.frame.NameTable;
import dev.carom.physics.ColliderId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringWrapper;

/** One of the two things asked about. It goes by its name, since each run builds a new world with new ids. */
final class PairMember {
    final ReadOnlyStringWrapper name = new ReadOnlyStringWrapper("");
    private Optional<ColliderId> lastSeen = Optional.empty();

    /** What is selected along with a seek may have no name until the seek arrives. */
    private boolean awaitsName;

    void set(ColliderId id, NameTable names) {
        lastSeen = Optional.of(id);
        awaitsName = !names.isAlive(id);
        name.set(names.of(id));
    }

    /** Takes a name, or a part that only one name holds. */
    void type(String typed, NameTable names) {
        String text = typed.strip();
        if (text.equals(name.get())) {
            return;
        }
        String part = text.toLowerCase(Locale.ROOT);
        lastSeen = Optional.empty();
        awaitsName = false;
        name.set(text);
        if (!text.isEmpty() && resolve(names).isEmpty()) {
            List<ColliderId> fitting = names.ids()
                    .filter(id -> names.of(id).toLowerCase(Locale.ROOT).contains(part))
                    .limit(2)
                    .toList();
            if (fitting.size() == 1) {
                set(fitting.get(0), names);
            }
        }
    }

    void clear() {
        lastSeen = Optional.empty();
        name.set("");
    }

    /** Finds it in a tick. One that is dead there, or not yet born, keeps its id, so that the verdict can say so. */
    Optional<ColliderId> resolve(NameTable names) {
        lastSeen.filter(id -> awaitsName && names.isAlive(id)).ifPresent(id -> set(id, names));
        boolean isThere = lastSeen.filter(
                        id -> names.isAlive(id) && names.of(id).equals(name.get()))
                .isPresent();
        if (!isThere && !name.get().isEmpty()) {
            lastSeen = names.find(name.get()).or(() -> lastSeen.filter(id -> !names.isAlive(id)));
        }
        return lastSeen;
    }
}
