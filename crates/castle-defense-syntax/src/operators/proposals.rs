//! What one operator proposes.

use crate::edit::Edit;
use crate::model::Node;

/// Each guess has a rank: from 1, for the edit that such code most often needs, to about 7.
#[derive(Default)]
pub struct Proposals(pub Vec<(u8, Vec<Edit>)>);

impl Proposals {
    pub fn add(&mut self, rank: u8, edits: impl IntoIterator<Item = Edit>) {
        self.0.push((rank, edits.into_iter().collect()));
    }

    pub fn replace(&mut self, rank: u8, node: Node, text: impl Into<String>) {
        self.add(rank, [node.becomes(text)]);
    }

    pub fn exchange(&mut self, rank: u8, one: Node, other: Node) {
        self.add(rank, [one.becomes(other.text()), other.becomes(one.text())]);
    }
}
