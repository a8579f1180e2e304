import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;

/** Writes a GIF's frames, as a viewer shows them, to gif0.png and on, and prints their delays. */
public final class Gif {
    public static void main(String[] arguments) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new File(arguments[0])));
        BufferedImage shown =
                new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_ARGB);
        for (int frame = 0; frame < reader.getNumImages(true); frame++) {
            shown.getGraphics().drawImage(reader.read(frame), 0, 0, null);
            ImageIO.write(shown, "png", new File("gif" + frame + ".png"));
            IIOMetadataNode root = (IIOMetadataNode)
                    reader.getImageMetadata(frame).getAsTree("javax_imageio_gif_image_1.0");
            IIOMetadataNode control =
                    (IIOMetadataNode) root.getElementsByTagName("GraphicControlExtension").item(0);
            System.out.println(control.getAttribute("delayTime"));
        }
    }
}
