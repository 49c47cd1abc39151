import { cardImage } from "./art.js";
import { fill } from "./dom.js";

const cards = [..."CSHD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
fill("deck", cards.map(cardImage));
