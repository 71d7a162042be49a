//! Terminal text, JSON and web pages. These draw what they are given and never play a game.

pub mod answer;
pub mod catalogue;
mod frames;
pub mod interactive;
pub mod json;
pub mod page;
mod picture;
pub mod progress;
pub mod report;
mod scene;
mod story;
pub mod table;
pub mod text;

pub use frames::all_frames;
