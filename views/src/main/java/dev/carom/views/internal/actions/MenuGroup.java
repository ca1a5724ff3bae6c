package dev.carom.views.internal.actions;

/** A group of a menu. Menus and groups appear in this order, with a line between groups. */
public enum MenuGroup {
    FILE_OPEN("File"),
    FILE_SAVE("File"),
    FILE_EXCHANGE("File"),
    FILE_RECORDING("File"),
    FILE_CLOSE("File"),
    EDIT_HISTORY("Edit"),
    EDIT_CLIPBOARD("Edit"),
    EDIT_SELECT("Edit"),
    EDIT_ENTRY("Edit"),
    EDIT_TOOLS("Edit"),
    EDIT_ARRANGE("Edit"),
    ADD_COLLIDERS("Add"),
    ADD_BODIES("Add"),
    ADD_OTHERS("Add"),
    ADD_PROBES("Add"),
    VIEW_CAMERA("View"),
    VIEW_OVERLAYS("View"),
    VIEW_STYLE("View"),
    VIEW_LAYOUT("View"),
    SIMULATION_TRANSPORT("Simulation"),
    SIMULATION_TIME("Simulation"),

    SIMULATION_DEBUG("Simulation"),
    SIMULATION_CHECK("Simulation"),
    SIMULATION_OPTIONS("Simulation"),
    HELP("Help");

    private final String menu;

    MenuGroup(String menu) {
        this.menu = menu;
    }

    public String menu() {
        return menu;
    }
}
