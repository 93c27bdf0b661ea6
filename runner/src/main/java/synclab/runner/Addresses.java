package synclab.runner;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;

/** Network addresses as people type them. */
public final class Addresses {
    /** A name, an IPv4 address, or an IPv6 one in brackets; then perhaps a port. */
    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[[^\\]]+]|[^:\\s]+)(?::(\\d{1,9}))?");

    private static final int MAX_PORT = 0xFFFF;

    private Addresses() {}

    public static InetSocketAddress of(String typed, String host, int port) {
        if (port < 0 || port > MAX_PORT) {
            throw ErrorCode.BAD_PORT.error(port, MAX_PORT);
        }
        try {
            return new InetSocketAddress(InetAddress.getByName(host), port);
        } catch (UnknownHostException e) {
            throw ErrorCode.UNKNOWN_MACHINE.errorAt(Place.of(typed));
        }
    }

    public static InetSocketAddress ofHost(String typed) {
        Matcher parts = HOST_AND_PORT.matcher(typed.strip().replace('\uFF1A', ':'));
        if (parts.matches()) {
            InetSocketAddress host =
                    of(typed, parts.group(1), parts.group(2) == null ? Pcap.PORT : Integer.parseInt(parts.group(2)));
            if (host.getPort() != 0
                    && !host.getAddress().isAnyLocalAddress()
                    && !host.getAddress().isMulticastAddress()) {
                return host;
            }
        }
        throw ErrorCode.BAD_HOST_ADDRESS.error(typed, Pcap.PORT);
    }

    /** What others can type to reach a socket: for one that listens everywhere, each of this machine's addresses. */
    public static List<InetSocketAddress> reaching(InetSocketAddress bound) throws IOException {
        if (!bound.getAddress().isAnyLocalAddress()) {
            return List.of(bound);
        }
        return NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                .sorted(Comparator.comparing(InetAddress::isLoopbackAddress))
                .map(address -> new InetSocketAddress(address, bound.getPort()))
                .toList();
    }
}
