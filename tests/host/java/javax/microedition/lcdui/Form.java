package javax.microedition.lcdui;

public class Form extends Displayable {
    String text;

    public Form(String title) {
        text = title;
    }

    public int append(String item) {
        text += ": " + item;
        return 0;
    }
}
