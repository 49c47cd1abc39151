package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

import javax.imageio.ImageIO;

/** A sprite sheet is cut to the pixel, wherever it comes from. */
class SheetsTest {
    private static final Semaphore HANG_UPS = new Semaphore(0);
    private static byte[] png;
    private static HttpServer server;
    private static URI root;

    @BeforeAll
    static void serve() throws IOException {
        BufferedImage sheet = new BufferedImage(950, 392, BufferedImage.TYPE_INT_ARGB);
        for (int pixel = 0; pixel < 950 * 392; pixel++) {
            sheet.setRGB(pixel % 950, pixel / 950, 0x50000000 | pixel);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(sheet, "png", file);
        png = file.toByteArray();

        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/sheet", exchange -> {
            exchange.sendResponseHeaders(200, png.length);
            exchange.getResponseBody().write(png);
            exchange.close();
        });
        for (String target : List.of("sheet", "to-loop")) {
            server.createContext("/to-" + target.replace("to-", ""), exchange -> {
                exchange.getResponseHeaders().add("Location", "/" + target);
                exchange.sendResponseHeaders(308, -1);
                exchange.close();
            });
        }
        server.createContext("/silent", exchange -> {});
        server.createContext("/endless", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (exchange) {
                while (true) {
                    exchange.getResponseBody().write(new byte[100]);
                    exchange.getResponseBody().flush();
                    LockSupport.parkNanos(10_000_000);
                }
            } catch (IOException hungUp) {
                HANG_UPS.release();
            }
        });
        server.start();
        root = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    @AfterAll
    static void stop() {
        server.stop(0);
    }

    private static void assertIsTheSheet(CardImageFactory factory) {
        BufferedImage king = factory.makeCardIcon(12, 3);
        assertEquals(List.of(73, 98), List.of(king.getWidth(), king.getHeight()));
        assertEquals(0x50000000 | 294 * 950 + 12 * 950 / 13, king.getRGB(0, 0));
    }

    @Test
    void fromAnyUriOrUrlOrAStream(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("my game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("cards.png"));
            zip.write(png);
        }
        for (URI uri : List.of(
                root.resolve("sheet"),
                root.resolve("to-sheet"),
                Files.write(folder.resolve("my cards.png"), png).toUri(),
                URI.create("jar:" + jar.toUri() + "!/cards.png"))) {
            assertIsTheSheet(new CardImageFactory(uri));
            assertIsTheSheet(new CardImageFactory(uri.toURL()));
        }
        assertIsTheSheet(new CardImageFactory(new ByteArrayInputStream(png)));
    }

    @Test
    void aFailureNamesItsCause() {
        for (String[] failure : new String[][] {{"absent", "404"}, {"to-loop", "loops"}}) {
            URI uri = root.resolve(failure[0]);
            String said = assertThrows(IOException.class, () -> new CardImageFactory(uri))
                    .getMessage();
            assertTrue(said.contains(failure[1]), said);
        }
        byte[] truncated = Arrays.copyOf(png, png.length / 2);
        Checks.refused(
                IllegalArgumentException.class, "bad_image", () -> new CardImageFactory(truncated));
        assertThrows(InvalidValueException.class, () -> new CardImageFactory(URI.create("a.png")));
    }

    @Test
    void aDownloadThatIsTooSlowOrTooLongIsCancelled() throws Exception {
        for (String path : List.of("silent", "endless")) {
            assertThrows(
                    HttpTimeoutException.class,
                    () -> Download.fetch(root.resolve(path), 1 << 30, Duration.ofSeconds(1)));
        }
        assertTrue(HANG_UPS.tryAcquire(20, TimeUnit.SECONDS));

        byte[] start = Download.fetch(root.resolve("endless"), 500, Duration.ofSeconds(20));
        assertTrue(start.length > 500);
        assertTrue(HANG_UPS.tryAcquire(20, TimeUnit.SECONDS));
    }
}
