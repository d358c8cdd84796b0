package dev.dice.web;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The built site on a loopback server, under a sub-path. Each has its own
 * port, and so its own storage.
 */
public final class Site implements AutoCloseable {
    private static final String PATH = "/games/dice/";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "json",
                    "application/json", "png", "image/png");

    private final HttpServer server;
    private final String address;
    private volatile UnaryOperator<String> edit = UnaryOperator.identity();

    /** Starts serving. */
    public Site() throws IOException {
        server = HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(PATH, exchange -> {
            String name = exchange.getRequestURI().getPath()
                    .substring(PATH.length()).replaceFirst("^$", "index.html");
            byte[] body = Files.readAllBytes(Path.of("target/site")
                    .resolve(Path.of(name).getFileName()));
            if (!name.endsWith(".png")) {
                body = edit.apply(new String(body, StandardCharsets.UTF_8))
                        .getBytes(StandardCharsets.UTF_8);
            }
            exchange.getResponseHeaders().set("Content-Type",
                    TYPES.get(name.replaceAll(".*\\.", "")));
            // So that only the service worker can answer once the server is
            // gone.
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK,
                    body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        address = "http://127.0.0.1:" + server.getAddress().getPort() + PATH;
    }

    /** Returns the app's address. */
    public String address() {
        return address;
    }

    /**
     * Changes every text that it serves from now on, as a new release
     * would.
     */
    public void edit(UnaryOperator<String> change) {
        edit = change;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
