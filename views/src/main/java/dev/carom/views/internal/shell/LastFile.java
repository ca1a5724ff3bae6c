package dev.carom.views.internal.shell;

import dev.carom.math.Vec3;
import dev.carom.scene.Samples;
import dev.carom.views.internal.files.SceneOrigin;
import dev.carom.views.internal.session.UserSettings;
import dev.carom.views.internal.viewport.camera.Camera;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Remembers which file or sample was open when the editor closed, and its camera. */
final class LastFile {
    private static final String FILE = "last.file";
    private static final String CAMERA = "last.camera";

    private LastFile() {}

    static void remember(UserSettings settings, SceneOrigin origin, Camera camera) {
        Vec3 at = camera.target();
        settings.put(FILE, addressOf(origin));
        settings.put(
                CAMERA,
                DoubleStream.of(
                                at.x(),
                                at.y(),
                                at.z(),
                                camera.yaw(),
                                camera.pitch(),
                                camera.distance(),
                                camera.orthographic() ? 1 : 0)
                        .mapToObj(Double::toString)
                        .collect(Collectors.joining(" ")));
    }

    /** Returns its path or its sample's name, if it still exists. */
    static Optional<String> address(UserSettings settings) {
        return Optional.of(settings.get(FILE, ""))
                .filter(last -> new File(last).isFile() || Samples.find(last).isPresent());
    }

    /** Returns the camera, if this is the file that it was remembered for. */
    static Optional<Camera> camera(UserSettings settings, SceneOrigin origin) {
        try {
            double[] v = Pattern.compile(" ")
                    .splitAsStream(settings.get(CAMERA, ""))
                    .mapToDouble(Double::parseDouble)
                    .filter(Double::isFinite)
                    .toArray();
            return v.length == 7 && address(settings).equals(Optional.of(addressOf(origin)))
                    ? Optional.of(new Camera(new Vec3(v[0], v[1], v[2]), v[3], v[4], v[5], v[6] == 1, 1, 1))
                    : Optional.empty();
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
    }

    private static String addressOf(SceneOrigin origin) {
        return origin.source().map(Path::toString).orElse(origin.name());
    }
}
