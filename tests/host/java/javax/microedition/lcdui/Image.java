package javax.microedition.lcdui;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

public class Image {
    final BufferedImage pixels;

    private Image(int width, int height, int type) {
        pixels = new BufferedImage(width, height, type);
    }

    public static Image createImage(int width, int height) {
        Image image = new Image(width, height, BufferedImage.TYPE_INT_RGB);
        Arrays.fill(((DataBufferInt) image.pixels.getRaster().getDataBuffer()).getData(), 0xffffff);
        return image;
    }

    public static Image createImage(byte[] bytes, int offset, int length) {
        BufferedImage decoded;
        try {
            decoded = ImageIO.read(new MemoryCacheImageInputStream(
                    new ByteArrayInputStream(bytes, offset, length)));
        } catch (IOException error) {
            throw new IllegalArgumentException(error);
        }
        if (decoded == null) {
            throw new IllegalArgumentException("not a PNG");
        }
        int width = decoded.getWidth();
        int height = decoded.getHeight();
        int[] colours = decoded.getRGB(0, 0, width, height, null, 0, width);
        Arrays.setAll(colours, i -> colours[i] >>> 24 < 128 ? 0 : colours[i] | 0xff000000);
        Image image = new Image(width, height, BufferedImage.TYPE_INT_ARGB);
        image.pixels.setRGB(0, 0, width, height, colours, 0, width);
        return image;
    }

    public Graphics getGraphics() {
        if (pixels.getType() != BufferedImage.TYPE_INT_RGB) {
            throw new IllegalStateException("the image is immutable");
        }
        return new Graphics(pixels);
    }

    public int getWidth() {
        return pixels.getWidth();
    }

    public int getHeight() {
        return pixels.getHeight();
    }
}
