//! Terminal text, JSON and web pages. These draw what they are given, and never play a game.

pub mod blocks;
pub mod catalogue;
pub mod errors;
pub mod excerpt;
pub mod findings;
mod fix;
pub mod frames;
pub mod json;
pub mod page;
mod picture;
pub mod scene;
pub mod sentences;
pub mod story;
pub mod table;
pub mod telling;
pub mod terminal;
pub mod text;
mod visits;
