package parlour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

import javax.imageio.ImageIO;

class CardsTest {
    private static byte[] sheet() throws IOException {
        BufferedImage sheet = new BufferedImage(950, 392, BufferedImage.TYPE_INT_ARGB);
        for (int pixel = 0; pixel < 950 * 392; pixel++) {
            sheet.setRGB(pixel % 950, pixel / 950, 0x80000000 | pixel);
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(sheet, "png", png);
        return png.toByteArray();
    }

    @Test
    void cardsFollowTheirNumbers() {
        assertEquals("3H", new PlayingCard(2).getCardText());
        PlayingCard scored = new PlayingCard(14, IntStream.range(100, 113).toArray());
        assertEquals(101, PlayingCard.fromJson(scored.toJson()).getValue());
        CardDeck deck = new CardDeck();
        assertEquals(PlayingCard.parse("ac"), deck.deal());
        assertEquals(51, CardDeck.fromJson(deck.toJson()).size());
    }

    @Test
    void aSheetFromAUrlIsCutToThePixel() throws IOException {
        byte[] png = sheet();
        var server = com.sun.net.httpserver.HttpServer.create(
                new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/sheet", exchange -> {
            exchange.sendResponseHeaders(200, png.length);
            exchange.getResponseBody().write(png);
            exchange.close();
        });
        server.createContext("/silent", exchange -> {});
        server.start();
        try {
            URI root = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
            BufferedImage king = new CardImageFactory(root.resolve("sheet")).makeCardIcon(12, 3);
            assertEquals(List.of(73, 98), List.of(king.getWidth(), king.getHeight()));
            assertEquals(0x80000000 | 294 * 950 + 12 * 950 / 13, king.getRGB(0, 0));
            assertThrows(IOException.class, () -> new CardImageFactory(root.resolve("absent")));
            assertThrows(
                    IOException.class,
                    () -> Sources.download(root.resolve("silent"), Duration.ofMillis(200)));
        } finally {
            server.stop(0);
        }
        byte[] truncated = Arrays.copyOf(png, png.length / 2);
        Checks.refused(
                IllegalArgumentException.class, "bad_image", () -> new CardImageFactory(truncated));
    }

    @Test
    void picturesRenderAtAnyScale() {
        Picture move = new RummikubSolver().solve("r4 j", "r1-3").picture();
        assertEquals(2 * move.getWidth(), move.render(2).getWidth());
        assertTrue(
                Picture.ofHand(Arrays.asList(new PlayingCard(0), null)).toSvg().contains("<svg"));
    }
}
