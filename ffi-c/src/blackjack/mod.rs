mod events;
mod hand;
mod rules;
mod table;
mod view;
