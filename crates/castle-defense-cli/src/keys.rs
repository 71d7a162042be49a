//! What is pressed in the terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::{self, Event};

use crate::error::{Error, Result};
use crate::interrupt;

const POLL: Duration = Duration::from_millis(100);

pub struct Keys(Receiver<io::Result<Event>>);

impl Keys {
    /// On a terminal that has closed, crossterm reads for ever, so it gets a thread of its own.
    pub fn listen() -> Self {
        let (sender, events) = mpsc::channel();
        std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Self(events)
    }

    /// Waits a moment for an event.
    pub fn poll(&self) -> Result<Option<Event>> {
        if interrupt::was_asked() || !io::stdout().is_terminal() {
            return Err(Error::Interrupted);
        }
        Ok(self.0.recv_timeout(POLL).ok().transpose()?)
    }
}
