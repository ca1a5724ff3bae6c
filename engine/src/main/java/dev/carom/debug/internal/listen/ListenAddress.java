package dev.carom.debug.internal.listen;

import dev.carom.stream.SenderOptions;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * Where to listen for games.
 *
 * @param port 0 picks a free one
 * @param token what a game's hello must carry; empty for none. Any address but the loopback gets a random one in place of none.
 */
public record ListenAddress(InetAddress address, int port, String token) {
    public static final int DEFAULT_PORT = SenderOptions.DEFAULT_PORT;

    private static final int MAX_PORT = 65_535;
    private static final int TOKEN_BYTES = 16;

    public ListenAddress {
        if (port < 0 || port > MAX_PORT) {
            throw new IllegalArgumentException("the port must be from 0 to " + MAX_PORT + ", not " + port);
        }
        if (token.isEmpty() && !address.isLoopbackAddress()) {
            byte[] random = new byte[TOKEN_BYTES];
            new SecureRandom().nextBytes(random);
            token = HexFormat.of().formatHex(random);
        }
    }

    public static ListenAddress loopback(int port) {
        return new ListenAddress(InetAddress.getLoopbackAddress(), port, "");
    }

    boolean admits(String given) {
        return token.isEmpty()
                || MessageDigest.isEqual(
                        token.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public String toString() {
        return address.getHostAddress() + ", port " + port;
    }
}
