package dev.dice.web.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes {@code dice.html} and {@code site/}. The site's page is the same
 * single file, so an update can never mix two versions.
 */
public final class WebBuild {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    /** TeaVM ends every statement, so these line ends only wrap its text. */
    private static final Pattern WRAPPED =
            Pattern.compile("(?<=[;,{}()=])\n|\n(?=[=?:.|&])");
    /** A style sheet's comments, and spaces that mean nothing. */
    private static final Pattern FOR_READERS = Pattern
            .compile("(?s)/\\*.*?\\*/|(?<=[;{}])\\s+|\\s+(?=[{}])"
                    + "|(?<=[{;]\\s{0,9}[\\w-]{1,40}:) ");
    /** The last statement of a block needs no semicolon, in either language. */
    private static final String BLOCK_END = ";}";
    private static final Pattern INDENT = Pattern.compile("(?m)^ +");
    private static final List<String> SITE_FILES =
            List.of("manifest.json", "icon-192.png", "icon-512.png");

    private final Path source;
    private final Path target;

    private WebBuild(Path source, Path target) {
        this.source = source;
        this.target = target;
    }

    /** Takes the folder of hand-written files, and the build's own. */
    public static void main(String[] args)
            throws IOException, NoSuchAlgorithmException {
        new WebBuild(Path.of(args[0]), Path.of(args[1])).run();
    }

    private void run() throws IOException, NoSuchAlgorithmException {
        Files.writeString(target.resolve("dice.html"), page(""));
        Path site = Files.createDirectories(target.resolve("site"));
        String page = page(Files.readString(source.resolve("site/head.html")));
        Files.writeString(site.resolve("index.html"), page);
        MessageDigest version = sha256(page);
        for (String name : SITE_FILES) {
            byte[] bytes =
                    Files.readAllBytes(source.resolve("site").resolve(name));
            Files.write(site.resolve(name), bytes);
            version.update(bytes);
        }
        Files.writeString(site.resolve("sw.js"), fill(
                Files.readString(source.resolve("site/sw.js")),
                Map.of("version", HexFormat.of().formatHex(version.digest()))));
    }

    private String page(String head)
            throws IOException, NoSuchAlgorithmException {
        String script = WRAPPED.matcher(Files.readString(
                target.resolve("script/dice.js"))).replaceAll("")
                .replace(BLOCK_END, "}") + "main();";
        if (script.contains("</script") || script.contains("<!--")
                || !script.contains(".main")) {
            throw new IOException(
                    "TeaVM's script is empty, or cannot stand inside a page.");
        }
        String styles = FOR_READERS.matcher(joined("styles")).replaceAll("")
                .replace(BLOCK_END, "}");
        // The browser itself then refuses any other script, and any other host.
        String policy = "default-src 'none'; script-src " + hash(script)
                + "; style-src " + hash(styles)
                + "; img-src 'self' data:; worker-src 'self' blob:; "
                + "manifest-src 'self'; base-uri 'none'; "
                + "form-action 'none'";
        return fill(Files.readString(source.resolve("index.html")), Map.of(
                "policy", policy, "head", head, "styles", styles, "pages",
                INDENT.matcher(joined("pages")).replaceAll(""), "script",
                script, "icon",
                Base64.getEncoder().encodeToString(
                        Files.readAllBytes(source.resolve("icon.svg")))));
    }

    /** In the order of their names. */
    private String joined(String folder) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.list(source.resolve(folder))) {
            for (Path file : files.sorted().toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }

    private static String fill(String template, Map<String, String> values) {
        return SLOT.matcher(template).replaceAll(
                slot -> Matcher.quoteReplacement(values.get(slot.group(1))));
    }

    private static MessageDigest sha256(String text)
            throws NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(text.getBytes(StandardCharsets.UTF_8));
        return digest;
    }

    /**
     * A browser reads every line end in a page as a line feed before it
     * hashes.
     */
    private static String hash(String text) throws NoSuchAlgorithmException {
        return "'sha256-" + Base64.getEncoder().encodeToString(
                sha256(text.replace("\r\n", "\n")).digest()) + "'";
    }
}
