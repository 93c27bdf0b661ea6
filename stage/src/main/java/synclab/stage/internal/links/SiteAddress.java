package synclab.stage.internal.links;

import java.util.Optional;

/**
 * Where a copy of the browser edition is, to put in front of a link's fields.
 *
 * @param page such as {@code https://example.org/netcode/}, or a file's address that ends in {@code index.html}
 */
public record SiteAddress(String page) {
    /** Java's preferences hold no more than 8,192 characters. */
    private static final int LONGEST = 2000;

    /** Takes the address of the site's folder or page, or any link to it. Empty if it is not an http, https or file address. */
    public static Optional<SiteAddress> parse(String typed) {
        String address = typed.strip().split("#", -1)[0].replace(" ", "%20");
        String[] halves = address.split("\\?", 2);
        String path = halves[0];
        boolean isFile = path.matches("(?i)file:/+[^/].*");
        boolean isWeb = path.matches("(?i)https?://[^/%:@]+(:[0-9]+)?(/.*)?")
                || path.matches("(?i)https?://\\[[0-9a-f:]+](:[0-9]+)?(/.*)?");
        if (!(isFile || isWeb) || address.length() > LONGEST || address.matches("(?s).*[\\s<>\"\\\\].*")) {
            return Optional.empty();
        }
        if (!path.matches("(?i)[a-z]+:/+[^/]+/(.*/)?[^/]*\\.html?|file:.*\\.html?")) {
            // A web server opens a folder's index.html, but a browser only lists a folder on disk.
            path += (path.endsWith("/") ? "" : "/") + (isFile ? "index.html" : "");
        }
        return Optional.of(new SiteAddress(path + (halves.length > 1 ? "?" + halves[1] : "")));
    }

    public String addressOf(Link link) {
        return page + link.fragment();
    }
}
