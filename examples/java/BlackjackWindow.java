import parlour.BlackjackAction;
import parlour.BlackjackEvent;
import parlour.BlackjackRules;
import parlour.BlackjackTable;
import parlour.BlackjackView;
import parlour.HandView;
import parlour.IllegalMoveException;
import parlour.Picture;
import parlour.PlayingCard;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

import javax.swing.BorderFactory;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.plaf.nimbus.NimbusLookAndFeel;

/**
 * Blackjack in a window, with the text of the game beside it. Run it with {@code java -cp
 * parlour.jar BlackjackWindow.java}.
 */
public final class BlackjackWindow {
    private static final Color FELT = new Color(0x14603C);
    private static final Color GOLD = new Color(0xFFD866);

    final JFrame frame = new JFrame("Blackjack");
    final JTextArea log = new JTextArea(0, 30);
    final JButton deal = new JButton("Deal");
    final Map<BlackjackAction, JButton> buttons = new EnumMap<>(BlackjackAction.class);

    private final BlackjackTable table;
    private final int seat;
    private final JPanel dealerRow = new JPanel(new FlowLayout(FlowLayout.CENTER, 16, 20));
    private final JPanel playerRow = new JPanel(new FlowLayout(FlowLayout.CENTER, 16, 12));
    private final JLabel chips = new JLabel();
    private final JSpinner bet = new JSpinner(new SpinnerNumberModel(10, 1, 100_000, 5));

    public static void main(String[] args) {
        BlackjackRules rules = BlackjackRules.preset(BlackjackRules.Preset.VEGAS_STRIP);
        SwingUtilities.invokeLater(() -> {
            useNimbus();
            new BlackjackWindow(new BlackjackTable(rules));
        });
    }

    static void useNimbus() {
        try {
            UIManager.setLookAndFeel(new NimbusLookAndFeel());
        } catch (javax.swing.UnsupportedLookAndFeelException plainer) {
            // The default look plays just as well.
        }
    }

    BlackjackWindow(BlackjackTable table) {
        this.table = table;
        this.seat = table.sit("Player", 1_000_00);

        JPanel felt = new JPanel(new GridLayout(2, 1));
        felt.setPreferredSize(new Dimension(760, 480));
        for (JPanel row : List.of(dealerRow, playerRow)) {
            row.setBackground(FELT);
            felt.add(row);
        }
        log.setEditable(false);
        log.setLineWrap(true);
        log.setWrapStyleWord(true);
        log.append(table.getRules() + "\n");

        frame.add(felt, BorderLayout.CENTER);
        frame.add(new JScrollPane(log), BorderLayout.EAST);
        frame.add(controls(), BorderLayout.SOUTH);
        refresh();
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);
    }

    private JPanel controls() {
        JPanel controls = new JPanel(new FlowLayout(FlowLayout.LEFT, 8, 10));
        controls.add(chips);
        controls.add(bet);
        controls.add(deal);
        deal.addActionListener(click -> play(this::betAndDeal));
        for (BlackjackAction action : BlackjackAction.values()) {
            JButton button = new JButton(capitalised(action));
            button.addActionListener(click -> play(() -> table.act(seat, action)));
            buttons.put(action, button);
            controls.add(button);
        }
        return controls;
    }

    private List<BlackjackEvent> betAndDeal() {
        table.bet(seat, 100L * (int) bet.getValue());
        log.append("\n");
        return table.deal();
    }

    private void play(Supplier<List<BlackjackEvent>> move) {
        try {
            move.get().forEach(event -> log.append(event + "\n"));
        } catch (IllegalMoveException refusal) {
            log.append("Sorry: " + refusal.getMessage() + "\n");
        }
        log.setCaretPosition(log.getDocument().getLength());
        refresh();
    }

    private void refresh() {
        BlackjackView view = table.view(seat);
        List<HandView> hands = view.getPlayer(seat).getHands();
        dealerRow.removeAll();
        playerRow.removeAll();
        String dealer =
                hands.isEmpty() ? "Choose a bet, and deal" : "Dealer: " + view.getDealerTotal();
        dealerRow.add(picture(view.getDealer(), dealer, Color.WHITE, 1));
        for (int index = 0; index < hands.size(); index++) {
            HandView it = hands.get(index);
            String state = it.getOutcome() == null
                    ? "for " + money(it.getBet())
                    : capitalised(it.getOutcome());
            Color color = index == view.getCurrentHand() ? GOLD : Color.WHITE;
            String caption = it.getTotal() + ", " + state;
            playerRow.add(picture(it.getCards(), caption, color, hands.size()));
        }

        List<BlackjackAction> legal = table.legalActions(seat);
        buttons.forEach((action, button) -> button.setEnabled(legal.contains(action)));
        deal.setEnabled(legal.isEmpty());
        bet.setEnabled(legal.isEmpty());
        chips.setText("Chips: " + money(table.getChips(seat)) + "    Bet:");
        frame.revalidate();
        frame.repaint();
    }

    /** Cards as a picture, shrunk if need be so that {@code across} of them fit in a row. */
    private static JLabel picture(
            List<PlayingCard> cards, String caption, Color color, int across) {
        Picture picture = Picture.ofHand(cards);
        double scale = Math.min(0.8, (720.0 / across - 24) / picture.getWidth());
        JLabel label =
                new JLabel(caption, new ImageIcon(picture.render(scale)), SwingConstants.CENTER);
        label.setHorizontalTextPosition(SwingConstants.CENTER);
        label.setVerticalTextPosition(SwingConstants.BOTTOM);
        label.setFont(label.getFont().deriveFont(Font.BOLD, 16f));
        label.setForeground(color);
        label.setBorder(BorderFactory.createEmptyBorder(4, 0, 0, 0));
        return label;
    }

    private static String capitalised(Enum<?> word) {
        return word.name().charAt(0) + word.name().substring(1).toLowerCase(Locale.ROOT);
    }

    private static String money(long cents) {
        return String.format("%,.2f", cents / 100.0);
    }
}
