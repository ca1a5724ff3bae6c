package dev.carom.views.internal.actions;

import java.util.ArrayList;
import java.util.List;

/** The actions of one window, in the order of their adding, which is their order within a menu's group. */
public final class Actions {
    private final List<Action> all = new ArrayList<>();

    /** Gives an action its menu item and its keys, and returns it. */
    public Action add(Action action) {
        all.add(action);
        return action;
    }

    public List<Action> all() {
        return List.copyOf(all);
    }

    /**
     * Returns the first action of this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Action named(String name) {
        return all.stream()
                .filter(action -> action.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no action '" + name + "'"));
    }

    public List<Action> in(MenuGroup place) {
        return all.stream().filter(action -> action.place == place).toList();
    }
}
