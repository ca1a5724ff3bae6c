package dev.carom.stream.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the listener has asked of the game: the sender's thread writes it, and the game's reads it. */
final class RemoteControls {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The latest edit of each entity, since a drag sends many. */
    private final Map<String, ObjectNode> edits = new LinkedHashMap<>();

    private boolean isPaused;
    private long steps;
    private volatile boolean isIdle = true;
    private String lastError = "";

    /** Takes one line. Like a reader, it ignores what it does not know. */
    synchronized void accept(byte[] line) {
        JsonNode command;
        try {
            command = JSON.readTree(line);
        } catch (IOException notJson) {
            return;
        }
        if (command.has("pause") || command.has("resume")) {
            isPaused = command.has("pause");
            steps = 0;
        }
        if (command.path("step").isNumber()) {
            isPaused = true;
            steps += Math.max(0, command.get("step").intValue());
        }
        if (command.path("set") instanceof ObjectNode entry) {
            edits.merge(entry.path("name").asText(), entry, ObjectNode::setAll);
        }
        if (command.path("error").isTextual() && !command.get("error").asText().equals(lastError)) {
            lastError = command.get("error").asText();
            Delivery.warn("the listener has ended the stream: " + lastError);
        }
        isIdle = false;
        notifyAll();
    }

    /** Lets the game run on, when the listener has left. */
    synchronized void release() {
        isPaused = false;
        steps = 0;
        notifyAll();
    }

    synchronized boolean mayStep() {
        return !isPaused || steps > 0;
    }

    synchronized void countStep() {
        steps = Math.max(0, steps - 1);
    }

    /** Tells without a lock that there is nothing to obey, as in nearly every tick. */
    boolean isIdle() {
        return isIdle;
    }

    synchronized List<ObjectNode> takeEdits() {
        List<ObjectNode> taken = List.copyOf(edits.values());
        edits.clear();
        isIdle = !isPaused;
        return taken;
    }

    /** Waits until the game may step or has an edit to apply. */
    synchronized void await() throws InterruptedException {
        while (!mayStep() && edits.isEmpty()) {
            wait();
        }
    }
}
