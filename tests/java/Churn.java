import parlour.Analysis;
import parlour.BlackjackRules;
import parlour.BlackjackTable;
import parlour.CardImageFactory;
import parlour.Picture;

/** Makes heavy objects and drops them: {@code Churn KIND TIMES}. */
public class Churn {
    public static void main(String[] args) {
        byte[] sheet = Picture.ofDeck().toPng(1);
        Runnable job = switch (args[0]) {
            case "analyses" -> () -> new Analysis(BlackjackRules.STANDARD).getEv();
            case "sheets" -> () -> new CardImageFactory(sheet).makeCardIcon(0, 0);
            case "pictures" -> () -> Picture.ofDeck().getWidth();
            case "images" -> () -> Picture.ofBack().render(4);
            case "tables" -> () -> new BlackjackTable(BlackjackRules.STANDARD, 1);
            default -> throw new IllegalArgumentException(args[0]);
        };
        for (int time = Integer.parseInt(args[1]); time > 0; time--) {
            job.run();
        }
    }
}
