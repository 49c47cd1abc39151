package parlour;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * Cuts card images from a sprite sheet of 13 columns (ace to king) by 4 rows (clubs, spades, hearts
 * and diamonds), or of another layout given to {@link #withOptions}. The sheet is a PNG, JPEG, GIF
 * or BMP file of at most 32 MiB. Unless {@link SheetOptions} give its layout, its grid is found
 * from its pixels, and it is refused if there is none to be sure of.
 *
 * <pre>{@code
 * CardImageFactory factory = new CardImageFactory();
 * var queen = factory.imageOf(PlayingCard.parse("QH"));
 * System.out.println(factory.getSheet().getWidth() / queen.getWidth()); // 13
 * }</pre>
 */
public final class CardImageFactory {
    private final Native.CardImagesHandle handle;

    private CardImageFactory(Native.CardImagesHandle handle) {
        this.handle = handle;
    }

    /** Uses our own sheet. */
    public CardImageFactory() {
        this.handle = Native.cardImagesNew();
    }

    /**
     * Uses a sheet that is in memory.
     *
     * @param sheet the bytes of an image file
     * @throws InvalidValueException if they are not a usable image, or are over the limit
     */
    public CardImageFactory(byte[] sheet) {
        this.handle = Native.cardImagesFromBytes(sheet);
    }

    /**
     * Uses a sheet that is in memory, and whose layout is given.
     *
     * @param sheet the bytes of an image file
     * @param options the orders of the ranks and suits, the grid, and the spaces; not null
     * @throws InvalidValueException if they are not a usable image, or an option is invalid
     */
    public CardImageFactory(byte[] sheet, SheetOptions options) {
        this.handle = Native.cardImagesFromBytesWithOptions(sheet, options.toJson());
    }

    /**
     * Uses the sheet in a file, whose layout is given.
     *
     * @param sheet an image file
     * @param options the orders of the ranks and suits, the grid, and the spaces; not null
     * @throws IOException if the file cannot be read
     * @throws InvalidValueException if it is not a usable image, or an option is invalid
     */
    public CardImageFactory(Path sheet, SheetOptions options) throws IOException {
        this(Sources.read(sheet), options);
    }

    /**
     * Uses the sheet in a file.
     *
     * @param sheet an image file
     * @throws IOException if the file cannot be read
     * @throws InvalidValueException if it is not a usable image, or is over the limit
     */
    public CardImageFactory(Path sheet) throws IOException {
        this(Sources.read(sheet));
    }

    /**
     * Uses the sheet in a stream, and leaves the stream open.
     *
     * @param sheet the contents of an image file, such as {@link Class#getResourceAsStream} gives
     * @throws IOException if the stream cannot be read
     * @throws InvalidValueException if it is not a usable image, or is over the limit
     */
    public CardImageFactory(InputStream sheet) throws IOException {
        this(Sources.read(Objects.requireNonNull(sheet, "sheet is null; is a resource missing?")));
    }

    /**
     * Uses the sheet at a URI. A download follows redirects, except from https to http, and is
     * cancelled after 20 seconds.
     *
     * @param sheet an http, https, file, jar or jrt URI
     * @throws IOException if it cannot be read, or does not arrive in time
     * @throws InvalidValueException for another scheme, or if it is not a usable image
     */
    public CardImageFactory(URI sheet) throws IOException {
        this(Sources.read(sheet));
    }

    /**
     * Uses the sheet at a URL. A download behaves as in {@link #CardImageFactory(URI)}.
     *
     * @param sheet any URL, such as {@link Class#getResource} gives
     * @throws IOException if it cannot be read, or does not arrive in time
     * @throws InvalidValueException if it is not a usable image, or is over the limit
     */
    public CardImageFactory(URL sheet) throws IOException {
        this(Sources.read(Objects.requireNonNull(sheet, "sheet is null; is a resource missing?")));
    }

    /**
     * Cuts the same sheet in another way.
     *
     * @param options the orders of the ranks and suits, the grid, and the spaces; not null
     * @return a new factory
     * @throws InvalidValueException if an option is invalid, or leaves no room for the cards
     */
    public CardImageFactory withOptions(SheetOptions options) {
        return new CardImageFactory(Native.cardImagesWithOptions(handle, options.toJson()));
    }

    /** {@return what is almost surely a mistake, such as cells that are not the shape of cards} */
    public List<ParlourWarning> getWarnings() {
        return ParlourWarning.listOf(Native.cardImagesGetWarnings(handle));
    }

    /** {@return the whole deck with each card's name under it, to check how the sheet is cut} */
    public BufferedImage labelledDeck() {
        return Images.take(Native.cardImagesLabelledDeck(handle));
    }

    /** {@return the whole sheet} */
    public BufferedImage getSheet() {
        return Images.take(Native.cardImagesGetSheet(handle));
    }

    /**
     * Cuts out one card.
     *
     * @param rank 0 for an ace, to 12 for a king
     * @param suit 0 to 3, for clubs, spades, hearts and diamonds
     * @return the card's image
     * @throws InvalidValueException if the rank or the suit is out of range
     */
    public BufferedImage makeCardIcon(int rank, int suit) {
        return Images.take(Native.cardImagesCardImage(handle, rank, suit));
    }

    /**
     * Cuts out one card.
     *
     * @param card a card, or null for the back
     * @return the card's image
     */
    public BufferedImage imageOf(PlayingCard card) {
        return Images.take(Native.cardImagesImageOf(handle, PlayingCard.numberOf(card)));
    }

    /** {@return the images of all 52 cards, in order of card number} */
    public List<BufferedImage> allImages() {
        return Lists.of(PlayingCard.RANK * PlayingCard.SUIT, n -> imageOf(new PlayingCard(n)));
    }

    /** {@return the sheet's own back if the options name one, and otherwise ours} */
    public BufferedImage back() {
        return Images.take(Native.cardImagesBack(handle));
    }

    /**
     * Draws cards so that they overlap.
     *
     * @param cards at most 52 cards, with null for one that is face down
     * @return the cards as one image
     * @throws InvalidValueException if there are too many
     */
    public BufferedImage hand(List<PlayingCard> cards) {
        return Images.take(Native.cardImagesHand(handle, PlayingCard.numbers(cards)));
    }

    /** {@return the whole deck on show} */
    public BufferedImage deck() {
        return Images.take(Native.cardImagesDeck(handle));
    }
}
