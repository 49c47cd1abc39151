import static parlour.SpecialItem.WONDERS;

import parlour.IllegalMoveException;
import parlour.Player;
import parlour.Resources;
import parlour.SettlersGame;
import parlour.SpecialItem;

/** Builds the Theater to a win. */
public class Wonders {
    private static final int THEATER = 1;

    public static void main(String[] args) {
        SettlersGame game = new SettlersGame(4);
        Player player = game.getPlayer(0);
        player.setResources(new Resources(4, 0, 12, 0, 4));
        player.setCities(0x405);

        try {
            SpecialItem.playerPickItem(WONDERS, game, player, THEATER, 0);
        } catch (IllegalMoveException refusal) {
            System.out.println("Refused (" + refusal.reason() + "): " + refusal.getMessage());
        }

        player.setCities(0x405, 0x609);
        SpecialItem theater = game.getSpecialItem(WONDERS, THEATER);
        while (game.getWinner() == -1) {
            SpecialItem.playerPickItem(WONDERS, game, player, THEATER, 0);
            System.out.println(theater);
        }
        System.out.println("Seat " + game.getWinner() + " wins");
    }
}
