package parlour;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Cuts card images from a sprite sheet of 13 columns (ace to king) by 4 rows (C, S, H, D): a PNG,
 * JPEG, GIF or BMP file. One that is not usable is an {@link InvalidValueException}.
 */
public final class CardImageFactory {
    private final Native.CardImagesHandle handle;

    /** Uses our own sheet. */
    public CardImageFactory() {
        this.handle = Native.cardImagesNew();
    }

    /** Uses the sheet in a file's bytes. */
    public CardImageFactory(byte[] sheet) {
        this.handle = Native.cardImagesFromBytes(sheet);
    }

    /** Uses the sheet in a file. */
    public CardImageFactory(Path sheet) throws IOException {
        this(Sources.read(sheet));
    }

    /** Uses the sheet at an http or https URL, which must arrive within 20 seconds. */
    public CardImageFactory(URI sheet) throws IOException {
        this(Sources.download(sheet, Duration.ofSeconds(20)));
    }

    /** The whole sheet. */
    public BufferedImage getSheet() {
        return Images.take(Native.cardImagesGetSheet(handle));
    }

    /** The card in a column (0 to 12) and a row (0 to 3). */
    public BufferedImage makeCardIcon(int rank, int suit) {
        return Images.take(Native.cardImagesCardImage(handle, rank, suit));
    }

    /** The image of a card, or of the back for null. */
    public BufferedImage imageOf(PlayingCard card) {
        return Images.take(Native.cardImagesImageOf(handle, PlayingCard.numberOf(card)));
    }

    /** All 52, in order of card number. */
    public List<BufferedImage> allImages() {
        return Lists.of(PlayingCard.RANK * PlayingCard.SUIT, n -> imageOf(new PlayingCard(n)));
    }

    /** Our card back, at the size of this sheet's cards. */
    public BufferedImage back() {
        return Images.take(Native.cardImagesBack(handle));
    }

    /** Overlapping cards as one image. Null is a card face down. */
    public BufferedImage hand(List<PlayingCard> cards) {
        return Images.take(Native.cardImagesHand(handle, PlayingCard.numbers(cards)));
    }

    /** The whole deck on show. */
    public BufferedImage deck() {
        return Images.take(Native.cardImagesDeck(handle));
    }
}
