package dev.carom.scene;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A scene's entries in the order of their ids, with an index of their names. Both are paged and copy-on-write,
 * so scenes in the undo stack share most pages, and a diff skips those.
 */
final class EntryTable extends AbstractList<SceneEntry> implements RandomAccess {
    private static final int IDS_IN_PAGE = 256;
    private static final int NAME_PAGES = 251;

    static final EntryTable EMPTY = new EntryTable(List.of(), Map.of());

    private final List<List<SceneEntry>> pages;
    private final Map<Integer, Map<String, Integer>> names;

    /** For each page, the number of entries up to and including it. */
    private final int[] ends;

    private EntryTable(List<List<SceneEntry>> pages, Map<Integer, Map<String, Integer>> names) {
        this.pages = pages;
        this.names = names;
        ends = new int[pages.size()];
        Arrays.setAll(
                ends, page -> (page == 0 ? 0 : ends[page - 1]) + pages.get(page).size());
    }

    @Override
    public int size() {
        return ends.length == 0 ? 0 : ends[ends.length - 1];
    }

    @Override
    public SceneEntry get(int index) {
        if (index < 0 || index >= size()) {
            throw new IndexOutOfBoundsException(index);
        }
        int low = 0;
        int high = ends.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ends[middle] > index) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        List<SceneEntry> page = pages.get(low);
        return page.get(index - ends[low] + page.size());
    }

    /** Returns the position of the entry with this id, or -1. */
    int indexOfId(int id) {
        List<SceneEntry> page = page(pages, id / IDS_IN_PAGE);
        int at = search(page, id);
        return at < 0 ? -1 : ends[id / IDS_IN_PAGE] - page.size() + at;
    }

    @Nullable
    SceneEntry find(int id) {
        return find(pages, id);
    }

    /** Returns the id of the entry with this name, or 0. */
    int idNamed(String name) {
        return idNamed(names, name);
    }

    /** Reports each id whose entry differs, in order, with null on the side that lacks it. */
    void compare(EntryTable after, BiConsumer<@Nullable SceneEntry, @Nullable SceneEntry> report) {
        for (int page = 0; page < Math.max(pages.size(), after.pages.size()); page++) {
            // A shared page compares equal by identity, without visiting its entries.
            if (!page(pages, page).equals(page(after.pages, page))) {
                for (int id = page * IDS_IN_PAGE; id < (page + 1) * IDS_IN_PAGE; id++) {
                    SceneEntry old = find(id);
                    SceneEntry current = after.find(id);
                    if (old == null ? current != null : !old.equals(current)) {
                        report.accept(old, current);
                    }
                }
            }
        }
    }

    boolean sameEntries(EntryTable other) {
        return pages.equals(other.pages);
    }

    Edit edit() {
        return new Edit(this);
    }

    private static List<SceneEntry> page(List<List<SceneEntry>> pages, int number) {
        return number >= 0 && number < pages.size() ? pages.get(number) : List.of();
    }

    private static @Nullable SceneEntry find(List<List<SceneEntry>> pages, int id) {
        List<SceneEntry> page = page(pages, id / IDS_IN_PAGE);
        int at = search(page, id);
        return at < 0 ? null : page.get(at);
    }

    /** Returns the id's position, or {@code -insertionPoint - 1}, as {@link Arrays#binarySearch} does. */
    private static int search(List<SceneEntry> page, int id) {
        int low = 0;
        int high = page.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int found = page.get(middle).id();
            if (found == id) {
                return middle;
            } else if (found < id) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -low - 1;
    }

    private static int namePage(String name) {
        return Math.floorMod(name.hashCode(), NAME_PAGES);
    }

    private static int idNamed(Map<Integer, Map<String, Integer>> names, String name) {
        return names.getOrDefault(namePage(name), Map.of()).getOrDefault(name, 0);
    }

    /** Changes to a table. Each page is copied at most once, however many of its entries change. */
    static final class Edit {
        private final EntryTable base;
        private final List<List<SceneEntry>> pages;
        private final boolean[] namesCopied = new boolean[NAME_PAGES];
        private final Map<Integer, List<SceneEntry>> pagesCopied = new HashMap<>();
        private @Nullable Map<Integer, Map<String, Integer>> names;

        private Edit(EntryTable base) {
            this.base = base;
            pages = new ArrayList<>(base.pages);
        }

        boolean hasName(String name) {
            return idNamed(names == null ? base.names : names, name) != 0;
        }

        /** Frees the name of an entry that is about to be renamed or removed. */
        void releaseName(String name) {
            ownNames(name).remove(name);
        }

        void claimName(String name, int id) {
            if (ownNames(name).put(name, id) != null) {
                throw new IllegalArgumentException("Another entry is already named \"" + name + "\"");
            }
        }

        void put(SceneEntry entry) {
            List<SceneEntry> page = ownPage(entry.id());
            int at = search(page, entry.id());
            if (at < 0) {
                page.add(-at - 1, entry);
            } else {
                page.set(at, entry);
            }
        }

        void remove(int id) {
            SceneEntry entry = find(pages, id);
            if (entry != null) {
                releaseName(entry.name());
                List<SceneEntry> page = ownPage(id);
                page.remove(search(page, id));
            }
        }

        EntryTable finish() {
            while (!pages.isEmpty() && pages.get(pages.size() - 1).isEmpty()) {
                pages.remove(pages.size() - 1);
            }
            return new EntryTable(pages, names == null ? base.names : names);
        }

        private List<SceneEntry> ownPage(int id) {
            return pagesCopied.computeIfAbsent(id / IDS_IN_PAGE, number -> {
                while (pages.size() <= number) {
                    pages.add(List.of());
                }
                pages.set(number, new ArrayList<>(pages.get(number)));
                return pages.get(number);
            });
        }

        private Map<String, Integer> ownNames(String name) {
            if (names == null) {
                names = new HashMap<>(base.names);
            }
            int number = namePage(name);
            if (!namesCopied[number]) {
                namesCopied[number] = true;
                names.put(number, new HashMap<>(base.names.getOrDefault(number, Map.of())));
            }
            return names.getOrDefault(number, Map.of());
        }
    }
}
