mod card;
mod deck;
mod images;
