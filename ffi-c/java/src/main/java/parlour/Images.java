package parlour;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Converts native images. */
final class Images {
    private Images() {}

    static BufferedImage take(Native.ImageHandle image) {
        int width = Native.imageGetWidth(image);
        int height = Native.imageGetHeight(image);
        int[] pixels = new int[width * height];
        ByteBuffer.wrap(Native.imageToRgba(image)).asIntBuffer().get(pixels);
        Arrays.setAll(pixels, index -> Integer.rotateRight(pixels[index], 8));
        BufferedImage result = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        result.setRGB(0, 0, width, height, pixels, 0, width);
        return result;
    }
}
