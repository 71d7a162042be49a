//! What a variable held, as a trace shows it.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    /// Any container, or an object's fields. A map is a list of pairs.
    List(Vec<Value>),
    Other,
}

impl Value {
    pub fn number(&self) -> Option<i32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// All the numbers in it, however they are nested.
    pub fn numbers(&self) -> Vec<i32> {
        let inner = self.items().iter().flat_map(Self::numbers);
        self.number().into_iter().chain(inner).collect()
    }

    /// One of [`Self::numbers`].
    pub fn field(&self, place: usize) -> Option<i32> {
        let is_flat = self.items().iter().all(|item| item.number().is_some());
        if is_flat { self.items().get(place)?.number() } else { self.numbers().get(place).copied() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        // The runtimes stop nesting well before this.
        const DEEPEST: usize = 16;
        let mut open = vec![Vec::new()];
        for piece in text.split_inclusive(['[', ']', ',']) {
            let word = piece.trim_end_matches(['[', ']', ',']);
            if !word.is_empty() {
                open.last_mut()?.push(word.parse().map_or(Self::Other, Self::Number));
            }
            if piece.ends_with('[') && open.len() < DEEPEST {
                open.push(Vec::new());
            } else if piece.ends_with(']') {
                let items = open.pop()?;
                open.last_mut()?.push(Self::List(items));
            }
        }
        open.into_iter().next()?.pop()
    }
}
