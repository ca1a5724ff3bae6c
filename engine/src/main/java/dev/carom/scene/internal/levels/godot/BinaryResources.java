package dev.carom.scene.internal.levels.godot;

import dev.carom.scene.internal.levels.common.Limit;
import dev.carom.scene.internal.levels.common.UnusableException;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Reads Godot's binary resource format ({@code .scn}, {@code .res} and the like) into the sections that the text of the
 * same resource would have. The layout is that of Godot's {@code ResourceFormatLoaderBinary}.
 */
final class BinaryResources {
    private static final String PLAIN = "RSRC";
    private static final String COMPRESSED = "RSCC";
    private static final int MAGIC_BYTES = 4;
    private static final int ZSTANDARD = 2;
    private static final int NEWEST_FORMAT = 6;
    private static final int RESERVED_WORDS = 11;

    // The header's flags.
    private static final int REFERENCES_BY_INDEX = 1;
    private static final int HAS_UIDS = 2;
    private static final int DOUBLE_PRECISION = 4;
    private static final int HAS_SCRIPT_CLASS = 8;

    private static final String UID_DIGITS = "abcdefghijklmnopqrstuvwxy012345678";

    private BinaryResources() {}

    static boolean isBinary(byte[] bytes) {
        return startsWith(bytes, PLAIN) || startsWith(bytes, COMPRESSED);
    }

    private static boolean startsWith(byte[] bytes, String magic) {
        return new String(bytes, 0, Math.min(bytes.length, MAGIC_BYTES), StandardCharsets.ISO_8859_1).equals(magic);
    }

    static GodotFile parse(byte[] bytes, Path path) {
        GodotFile file = new GodotFile(path);
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(MAGIC_BYTES);
        try {
            read(startsWith(bytes, COMPRESSED) ? decompress(data, file.name()) : data, file);
            return file;
        } catch (BufferUnderflowException
                | IndexOutOfBoundsException
                | IllegalArgumentException
                | MalformedInputException damaged) {
            throw new UnusableException(file.name() + " is a damaged or truncated binary resource.");
        }
    }

    /** The container lists the sizes of its blocks, and then holds each as one Zstandard frame. */
    private static ByteBuffer decompress(ByteBuffer data, String name) {
        if (data.getInt() != ZSTANDARD) {
            throw new UnusableException(name + " is compressed with something other than Zstandard.");
        }
        int blockSize = data.getInt();
        int total = data.getInt();
        Limit.FILE_BYTES.check(Integer.toUnsignedLong(total), name + ", unpacked,");
        int blocks = blockSize > 0 ? total / blockSize + 1 : -1;
        if (blocks < 0 || blocks > data.remaining() / Integer.BYTES) {
            throw new BufferUnderflowException();
        }
        ByteBuffer sizes = data.slice().order(ByteOrder.LITTLE_ENDIAN);
        data.position(data.position() + Integer.BYTES * blocks);
        ByteBuffer unpacked = ByteBuffer.allocate(total).order(ByteOrder.LITTLE_ENDIAN);
        ZstdDecompressor zstandard = new ZstdDecompressor();
        for (int block = 0; block < blocks && unpacked.hasRemaining(); block++) {
            int size = sizes.getInt();
            zstandard.decompress(data.slice(data.position(), size), unpacked);
            data.position(data.position() + size);
        }
        return unpacked.flip();
    }

    private static void read(ByteBuffer data, GodotFile file) {
        if (data.getInt() != 0) {
            throw new UnusableException(file.name() + " is a big-endian resource. In Godot, save it again.");
        }
        data.getInt();
        int major = data.getInt();
        data.getInt();
        int format = data.getInt();
        if (major < 3 || format > NEWEST_FORMAT) {
            throw new UnusableException(file.name() + " has binary format " + format + " of Godot " + major
                    + ". Carom reads Godot 3 and 4, up to format " + NEWEST_FORMAT + ".");
        }
        String type = BinaryValues.string(data);
        data.getLong();
        int flags = data.getInt();
        data.getLong();
        if ((flags & HAS_SCRIPT_CLASS) != 0) {
            BinaryValues.string(data);
        }
        data.position(data.position() + Integer.BYTES * RESERVED_WORDS);
        boolean isScene = type.equals("PackedScene");
        file.add(section(
                isScene ? "gd_scene" : "gd_resource",
                Map.of("type", new Variant.Text(type), "format", new Variant.Numeric(major == 3 ? 2 : 3)),
                Properties.NONE));

        BinaryValues values = new BinaryValues(data, file, (flags & DOUBLE_PRECISION) != 0);
        readExternals(data, (flags & HAS_UIDS) != 0, file);
        Properties main = readInternals(data, (flags & REFERENCES_BY_INDEX) != 0, values, file);
        if (isScene) {
            new PackedScenes(main.entries("_bundled")).addNodes(file);
        } else {
            file.add(section("resource", Map.of(), main));
        }
    }

    private static void readExternals(ByteBuffer data, boolean hasUids, GodotFile file) {
        int count = BinaryValues.count(data, Long.BYTES);
        for (int index = 0; index < count; index++) {
            BinaryValues.string(data);
            Variant path = new Variant.Text(BinaryValues.string(data));
            Variant uid = new Variant.Text(hasUids ? uidText(data.getLong()) : "");
            file.add(section(
                    "ext_resource",
                    Map.of("id", new Variant.Numeric(index), "path", path, "uid", uid),
                    Properties.NONE));
        }
    }

    /** Adds the sub-resources, and returns the properties of the last resource, which is the file's own. */
    private static Properties readInternals(ByteBuffer data, boolean byIndex, BinaryValues values, GodotFile file) {
        List<String> ids = new ArrayList<>();
        long[] offsets = new long[BinaryValues.count(data, Long.BYTES)];
        for (int index = 0; index < offsets.length; index++) {
            String path = BinaryValues.string(data);
            ids.add(byIndex ? String.valueOf(index) : path.replace("local://", ""));
            offsets[index] = data.getLong();
        }
        Properties properties = Properties.NONE;
        for (int index = 0; index < offsets.length; index++) {
            // Resources follow each other, so no byte is decoded twice.
            if (offsets[index] < data.position() || offsets[index] > data.limit()) {
                throw new BufferUnderflowException();
            }
            Variant type = new Variant.Text(BinaryValues.string(data.position((int) offsets[index])));
            properties = values.properties();
            file.add(section("sub_resource", Map.of("id", new Variant.Text(ids.get(index)), "type", type), properties));
        }
        return properties;
    }

    private static String uidText(long uid) {
        StringBuilder digits = new StringBuilder();
        for (long rest = uid; rest > 0; rest /= UID_DIGITS.length()) {
            digits.append(UID_DIGITS.charAt((int) (rest % UID_DIGITS.length())));
        }
        return uid > 0 ? "uid://" + digits.reverse() : "";
    }

    private static GodotFile.Section section(String tag, Map<String, Variant> attributes, Properties properties) {
        return new GodotFile.Section(tag, new Properties(attributes), properties);
    }
}
