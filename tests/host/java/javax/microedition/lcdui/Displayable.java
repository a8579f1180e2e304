package javax.microedition.lcdui;

import java.util.ArrayList;
import java.util.List;

public abstract class Displayable {
    private final List<Command> commands = new ArrayList<>();
    private CommandListener listener;

    public void addCommand(Command command) {
        commands.add(command);
    }

    public void setCommandListener(CommandListener commandListener) {
        listener = commandListener;
    }

    public final boolean hostHasCommands() {
        return !commands.isEmpty();
    }

    /** The right soft key has the Command of type BACK, and the left has the other. */
    public final void hostCommand(boolean right) {
        for (Command command : commands) {
            if ((command.getCommandType() == Command.BACK) == right) {
                listener.commandAction(command, this);
            }
        }
    }
}
