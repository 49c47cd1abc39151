package parlour;

import java.awt.image.BufferedImage;
import java.util.Collection;
import java.util.List;

/**
 * A vector drawing of cards, tiles or a chart, which needs no font. A picture never changes.
 *
 * <pre>{@code
 * Picture picture = PlayingCard.parse("QH").picture();
 * System.out.println(picture.getWidth() + " x " + picture.getHeight()); // 150 x 210
 * Files.writeString(Path.of("queen.svg"), picture.toSvg());
 * Files.write(Path.of("queen.png"), picture.toPng(2));
 * }</pre>
 */
public final class Picture {
    private final Native.PictureHandle handle;

    Picture(Native.PictureHandle handle) {
        this.handle = handle;
    }

    /** {@return a drawing of the back of a card} */
    public static Picture ofBack() {
        return new Picture(Native.cardPicture(-1));
    }

    /**
     * Draws the emblem of a Settlers resource.
     *
     * @param resource its name, such as {@code wood}; not null
     * @return the drawing
     * @throws InvalidValueException if there is no such resource
     */
    public static Picture ofResource(String resource) {
        return new Picture(Native.settlersResourcePicture(resource));
    }

    /**
     * Draws a settlement with a Settlers seat's colour and mark.
     *
     * @param seat from 0 to 5
     * @return the drawing
     * @throws InvalidValueException if there is no such seat
     */
    public static Picture ofSettlersSeat(int seat) {
        return new Picture(Native.settlersSeatPicture(seat));
    }

    /** {@return a drawing of all 52 cards, with one suit in each row} */
    public static Picture ofDeck() {
        return new Picture(Native.cardDeckPicture());
    }

    /**
     * Draws cards that overlap from left to right.
     *
     * @param cards up to 52 cards, with null for a card that is face down; the list itself may not
     *     be null
     * @return the drawing, on a transparent background
     * @throws InvalidValueException if there are more than 52 cards
     */
    public static Picture ofHand(List<PlayingCard> cards) {
        return new Picture(Native.cardHandPicture(PlayingCard.numbers(cards)));
    }

    /**
     * Draws Rummikub pieces on a rack, in the order given.
     *
     * @param pieces up to 255 pieces or tiles, which need not form a meld; not null
     * @return the drawing, with 14 pieces in each row
     * @throws InvalidValueException if there are more than 255 pieces, or one is the blank tile
     */
    public static Picture ofRack(Collection<? extends Playable> pieces) {
        return new Picture(Native.rummikubRackPicture(Notation.ofPieces(pieces)));
    }

    /**
     * Draws Rummikub melds on a table.
     *
     * @param melds up to 100 runs and groups; not null
     * @return the drawing, with the melds in rows
     * @throws InvalidValueException if there are more than 100 melds, or one is not a valid run or
     *     group
     */
    public static Picture ofTable(Collection<? extends Collection<? extends Playable>> melds) {
        return new Picture(Native.rummikubTablePicture(Notation.ofTable(melds)));
    }

    /** {@return the width in pixels, at a scale of 1} */
    public int getWidth() {
        return Native.pictureGetWidth(handle);
    }

    /** {@return the height in pixels, at a scale of 1} */
    public int getHeight() {
        return Native.pictureGetHeight(handle);
    }

    /** {@return the text of a standalone SVG file} */
    public String toSvg() {
        return Native.pictureToSvg(handle);
    }

    /**
     * Renders the picture as pixels.
     *
     * @param scale the factor to multiply the width and height by, above 0
     * @return a new image with an alpha channel
     * @throws InvalidValueException if the scale is not above 0, or the image would exceed 50
     *     megapixels
     */
    public BufferedImage render(double scale) {
        return Images.take(Native.pictureRender(handle, scale));
    }

    /**
     * Renders the picture as a PNG file.
     *
     * @param scale the factor to multiply the width and height by, above 0
     * @return the bytes of the file
     * @throws InvalidValueException if the scale is not above 0, or the image would exceed 50
     *     megapixels
     */
    public byte[] toPng(double scale) {
        return Native.imageToPng(Native.pictureRender(handle, scale));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Picture picture && toSvg().equals(picture.toSvg());
    }

    @Override
    public int hashCode() {
        return toSvg().hashCode();
    }

    @Override
    public String toString() {
        return "Picture of " + getWidth() + " x " + getHeight();
    }
}
