package parlour;

import java.awt.image.BufferedImage;
import java.util.Collection;
import java.util.List;

/** A vector drawing that needs no font. It never changes. */
public final class Picture {
    private final Native.PictureHandle handle;

    Picture(Native.PictureHandle handle) {
        this.handle = handle;
    }

    /** Our card back. */
    public static Picture ofBack() {
        return new Picture(Native.cardPicture(-1));
    }

    /** Our whole deck on show. */
    public static Picture ofDeck() {
        return new Picture(Native.cardDeckPicture());
    }

    /** Overlapping cards. Null is a card face down. */
    public static Picture ofHand(List<PlayingCard> cards) {
        return new Picture(Native.cardHandPicture(PlayingCard.numbers(cards)));
    }

    /** Any Rummikub pieces. */
    public static Picture ofRack(Collection<? extends Playable> pieces) {
        return new Picture(Native.rummikubRackPicture(Notation.ofPieces(pieces)));
    }

    /** Rummikub melds. */
    public static Picture ofTable(Collection<? extends Collection<? extends Playable>> melds) {
        return new Picture(Native.rummikubTablePicture(Notation.ofTable(melds)));
    }

    /** The width at a scale of 1. */
    public int getWidth() {
        return Native.pictureGetWidth(handle);
    }

    /** The height at a scale of 1. */
    public int getHeight() {
        return Native.pictureGetHeight(handle);
    }

    /** The text of a standalone SVG file. */
    public String toSvg() {
        return Native.pictureToSvg(handle);
    }

    /** The picture in pixels, at {@code scale} times its size. */
    public BufferedImage render(double scale) {
        return Images.take(Native.pictureRender(handle, scale));
    }

    /** The bytes of a PNG file, at {@code scale} times its size. */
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
