import parlour.BlackjackAction;
import parlour.BlackjackRules;
import parlour.BlackjackTable;

import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.io.File;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.SwingUtilities;

/** Plays a stacked round in the example's window with the mouse, and prints the window's log. */
public final class PlayInWindow {
    public static void main(String[] args) {
        try {
            play(new File(args[0]));
            System.exit(0);
        } catch (Exception failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    private static void play(File screenshot) throws Exception {
        var table = new BlackjackTable(BlackjackRules.STANDARD, 1, "8S AH 8D 8C 3H QS TD");
        BlackjackWindow window = onSwing(() -> {
            BlackjackWindow.useNimbus();
            return new BlackjackWindow(table);
        });
        Robot robot = new Robot();
        click(robot, window, window.deal);
        for (BlackjackAction action : List.of(
                BlackjackAction.DECLINE,
                BlackjackAction.SPLIT,
                BlackjackAction.DOUBLE,
                BlackjackAction.STAND)) {
            List<BlackjackAction> enabled = onSwing(() -> List.of(BlackjackAction.values()).stream()
                    .filter(it -> window.buttons.get(it).isEnabled())
                    .toList());
            if (!enabled.equals(table.legalActions(0))) {
                throw new IllegalStateException("the enabled buttons are " + enabled);
            }
            ImageIO.write(robot.createScreenCapture(window.frame.getBounds()), "png", screenshot);
            click(robot, window, window.buttons.get(action));
        }
        String log = onSwing(window.log::getText);
        System.out.print(log);
    }

    /** Clicks, and waits for the log to grow. */
    private static void click(Robot robot, BlackjackWindow window, JButton button)
            throws Exception {
        robot.waitForIdle();
        String before = onSwing(window.log::getText);
        Point corner = onSwing(button::getLocationOnScreen);
        robot.mouseMove(corner.x + 12, corner.y + 12);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        while (before.equals(onSwing(window.log::getText))) {
            robot.delay(20);
        }
        robot.waitForIdle();
    }

    private static <T> T onSwing(Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        SwingUtilities.invokeLater(task);
        return task.get();
    }
}
