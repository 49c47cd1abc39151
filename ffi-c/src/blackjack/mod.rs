mod analysis;
mod chart;
mod events;
mod hand;
mod rules;
mod simulation;
mod table;
mod view;
