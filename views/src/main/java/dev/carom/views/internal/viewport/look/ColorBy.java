package dev.carom.views.internal.viewport.look;

/** What a body's colour shows. */
public enum ColorBy {
    KIND("Kind"),
    LAYER("Layer"),
    SPEED("Speed"),
    CONTACTS("Contacts"),
    HEALTH("Health"),
    LOD("LOD tier"),
    SLEEP("Sleep"),
    ISLAND("Island");

    private final String label;

    ColorBy(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
